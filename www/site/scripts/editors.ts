// The page for editors: the form drives a live element and writes the snippet.

import './article.ts';
import { iframeSnippet, scriptSnippet, type Embedding } from '../snippets.ts';
import { part, whenParsed } from './page.ts';

type Control = HTMLInputElement | HTMLSelectElement;

const input = (name: string) => part(`input[name=${name}]`, HTMLInputElement);

/** Shows the fields of the chosen mode, and gives the attributes that are set in them. */
function readFields(): Record<string, string> {
  const mode = part('[name=mode]', HTMLSelectElement).value || 'play';
  const attributes: Record<string, string> = {};
  for (const field of document.querySelectorAll<HTMLElement>('[data-modes]')) {
    field.hidden = !field.dataset.modes?.split(' ').includes(mode);
    const { name, value } = field.lastElementChild as Control;
    if (!field.hidden && name !== 'height' && value.trim()) attributes[name] = value.trim();
  }
  // Most readers of an article have never seen the game.
  return mode === 'play' ? { ...attributes, auto: 'guided' } : attributes;
}

function readForm(): Embedding {
  const attributes = readFields();
  const height = input('height');
  const fallback = input(`fallback-${attributes.lang ?? 'en'}`);
  return {
    attributes,
    folder: input('folder').value.trim().replace(/[^/]$/, '$&/'),
    height: (height.validity.valid && height.valueAsNumber) || Number(height.defaultValue),
    fallback: { text: fallback.value, link: fallback.dataset.link ?? '' },
  };
}

function preview({ attributes, height }: Embedding): void {
  const game = part('.preview daldosa-game', HTMLElement);
  // A preview stores nothing.
  const shown = new Map(Object.entries(attributes).filter(([name]) => name !== 'save'));
  for (const name of game.getAttributeNames()) {
    if (!shown.has(name)) game.removeAttribute(name);
  }
  for (const [name, value] of shown) {
    if (game.getAttribute(name) !== value) game.setAttribute(name, value);
  }
  game.style.height = attributes.mode === 'diagram' ? '' : `${height}px`;
}

whenParsed(() => {
  const form = part('form', HTMLFormElement);
  const snippet = part('[name=snippet]', HTMLTextAreaElement);
  const copied = part('[name=copied]', HTMLOutputElement);

  const writeSnippet = () => {
    const byIframe = part('[value=iframe]', HTMLInputElement).checked;
    snippet.value = (byIframe ? iframeSnippet : scriptSnippet)(readForm());
    copied.value = '';
  };
  const copy = async () => {
    snippet.select();
    try {
      await navigator.clipboard.writeText(snippet.value);
      copied.value = copied.dataset.done ?? '';
    } catch {
      copied.value = copied.dataset.failed ?? '';
    }
  };

  for (const game of document.querySelectorAll('.sample daldosa-game')) {
    game.setAttribute('theme', document.documentElement.dataset.theme ?? '');
  }
  input('folder').value = new URL('..', location.href).href;
  input('src').value = new URL(input('src').value, location.href).href;
  writeSnippet();
  // Half a position is an error, so the preview waits for a pause in the typing.
  let pause: number | undefined;
  form.addEventListener('input', ({ target }) => {
    if (target instanceof Element && target.closest('daldosa-game')) return;
    writeSnippet();
    clearTimeout(pause);
    pause = window.setTimeout(
      () => preview(readForm()),
      target instanceof HTMLInputElement ? 400 : 0,
    );
  });
  form.addEventListener('submit', (submit) => submit.preventDefault());
  part('[name=copy]', HTMLButtonElement).addEventListener('click', () => void copy());
});
