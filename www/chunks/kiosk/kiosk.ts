import type { KioskView, Visitor } from '#bindings/board.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { type Language, languageNames, languages } from '../../locales/languages.ts';
import { button } from '../../ui/buttons.ts';
import type { Context } from '../../ui/context.ts';
import { retryUnattended } from './retry.ts';
import { stockUp } from './stock.ts';

export { default as css } from './kiosk.css';

const begun = new WeakSet<Context>();

export function follow(context: Context): void {
  if (!context.screen.kiosk) return;
  if (!begun.has(context)) begin(context);
  retryUnattended(context);
}

function begin(context: Context): void {
  const { frame, send } = context;
  begun.add(context);
  stockUp(context);
  // Reading a list or a page of the menu is no intent, but the visitor is there.
  const notice = (): void => {
    const { kiosk } = context.screen;
    if (kiosk && kiosk.warning === undefined) send({ visitor: 'present' });
  };
  for (const type of ['pointerup', 'pointercancel', 'keyup', 'input', 'wheel'])
    frame.addEventListener(type, notice, { passive: true });
  const refuse = (event: Event): void => {
    if (context.screen.kiosk) event.preventDefault();
  };
  // A long press would offer to save the picture.
  frame.addEventListener('contextmenu', refuse);
  // A pinch on a touchpad is a wheel with Ctrl, or a gesture in Safari.
  frame.addEventListener('wheel', (event) => event.ctrlKey && refuse(event), { passive: false });
  frame.addEventListener('gesturestart', refuse);
}

export function over(context: Context): TemplateResult | undefined {
  const { kiosk, mode } = context.screen;
  if (kiosk && mode.kind === 'welcome') return welcome(context, kiosk);
  return kiosk?.warning === undefined ? undefined : warning(context, kiosk.warning);
}

function welcome({ messages, say, send }: Context, { plays }: KioskView): TemplateResult {
  const choose = (visitor: Visitor) => () => send({ visitor });
  const tongue = (language: Language): TemplateResult =>
    html`<button
      type="button"
      lang=${language}
      aria-pressed=${language === messages.wanted}
      @click=${() => send({ set: { lang: language } })}
    >
      ${languageNames[language]}
    </button>`;
  const games = [
    button('pair', say('kiosk-pair'), choose('pair')),
    button('lessons', say('offer-learn'), choose('learn')),
  ];
  return html`<section class="greeting" aria-labelledby="greeting">
    <div>
      <h2 id="greeting">Daldøsa</h2>
      <p role="status">${say('kiosk-lead')}</p>
    </div>
    <div class="buttons">
      ${button('begin', say(plays ? 'kiosk-play' : 'start'), choose('play'), true)}
      ${plays ? games : nothing}
    </div>
    <div class="tongues" role="group" aria-label=${say('kiosk-language')}>
      ${languages.map(tongue)}
    </div>
  </section>`;
}

/** It covers the board, so that the touch which answers it moves no peg. */
const warning = ({ say, send }: Context, count: number): TemplateResult =>
  html`<div class="leaving" @click=${() => send({ visitor: 'present' })}>
    <div class="finish">
      <h2 role="alert">${say('kiosk-there')}</h2>
      <p role="timer">${say('kiosk-returning', { count })}</p>
      ${button('stay', say('kiosk-stay'), () => undefined, true)}
    </div>
  </div>`;
