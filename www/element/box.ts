import type { Failure } from '#bindings/board.js';
import { html, nothing } from 'lit/html.js';
import type { Messages } from '../locales/messages.ts';
import { hasSheets } from '../platform/support.ts';
import { button } from '../ui/buttons.ts';
import { explain } from '../ui/explain.ts';
import { windowOf } from '../ui/page.ts';
import { render } from '../ui/render.ts';
import { adoptStyles } from '../ui/styles.ts';
import controlsCss from './controls.css';
import css from './element.css';
import { keepOwnKeys } from './own-keys.ts';
import panelsCss from './panels.css';

const SVG = 'http://www.w3.org/2000/svg';

/**
 * The element's place in its page. The game lies in an SVG's `foreignObject`, so that the page sees
 * one picture: it has a width of its own to offer a float or a dialog, it goes under a sticky header,
 * and it is scaled whole for print. WebKit misplaces positioned content there, and goes without.
 */
export class Box {
  readonly frame = Object.assign(document.createElement('div'), { className: 'frame' });
  private readonly trouble = document.createElement('div');
  private readonly picture = document.createElementNS(SVG, 'svg');
  private readonly holder: HTMLElement | SVGElement;
  private watching: AbortController | undefined;

  constructor(
    private readonly element: HTMLElement,
    root: ShadowRoot,
    private readonly messages: Messages,
    private readonly retry: () => void,
  ) {
    const { frame, picture, trouble } = this;
    // WebKit's bug is in painting, so feature detection cannot find it.
    const isWebKit = navigator.vendor.startsWith('Apple');
    this.holder = isWebKit
      ? document.createElement('div')
      : document.createElementNS(SVG, 'foreignObject');
    this.holder.classList.add('holder');
    this.holder.append(frame, trouble);
    picture.setAttribute('width', '720');
    picture.setAttribute('role', 'none');
    root.replaceChildren(...(hasSheets() ? [picture] : [trouble]));
    if (hasSheets()) (isWebKit ? root : picture).append(this.holder);
  }

  connect(): void {
    const { element, holder, picture } = this;
    if (!hasSheets()) return;
    adoptStyles(element, css + controlsCss + panelsCss);
    const [page, { signal }] = [windowOf(element), (this.watching = new AbortController())];
    keepOwnKeys(this.frame, signal);

    // A percentage would miss a height that comes from `flex` or `min-height`.
    const fit = (height: number): void => holder.style.setProperty('--height', `${height}px`);
    const resizes = new page.ResizeObserver(([box]) => fit(box?.contentRect.height ?? 0));
    fit(element.clientHeight);
    resizes.observe(element);
    signal.addEventListener('abort', () => resizes.disconnect());

    const fixSizeForPrint = (): void => {
      const { clientHeight: height, clientWidth: width } = this.frame;
      picture.setAttribute('viewBox', `0 0 ${width} ${height}`);
      if (holder.parentNode === picture)
        holder.style.cssText += `width:${width}px;height:${height}px`;
    };
    const restoreSize = (): void => {
      picture.removeAttribute('viewBox');
      holder.style.width = holder.style.height = '';
    };
    page.addEventListener('beforeprint', fixSizeForPrint, { signal });
    page.addEventListener('afterprint', restoreSize, { signal });
  }

  disconnect(): void {
    this.watching?.abort();
  }

  /** Shows the game, a progress bar or a failure. If it cannot run, the element's children show too. */
  show(state: Failure | 'loading' | undefined, hasFallback = false): void {
    const { language, say } = this.messages;
    const failure = state === 'loading' ? undefined : state;
    /** Falls back to English, since the language's file may have failed to load. */
    const words = (key: string, english: string): string => (say(key) === key ? english : say(key));
    const loading = html`<p class="loading">
      <label>${words('loading', 'Daldøsa…')}<progress></progress></label>
    </p>`;
    const canRetry = /^fault-(load|download)$/.test(failure?.key ?? '');
    const cannotRun = /^fault-(load|wasm|browser)$/.test(failure?.key ?? '');
    const message =
      failure?.key === 'fault-load' ? 'Daldøsa could not be loaded.' : failure?.message;
    const box = html`<div class="trouble ${canRetry ? 'passing' : ''}" lang=${language}>
      <p role="alert">${failure && explain({ ...failure, message: message ?? '' }, say)}</p>
      ${canRetry ? button('retry', words('retry', 'Try again'), this.retry, true) : nothing}
      ${failure?.key === 'fault-crash' ? button('recover', say('recover'), this.retry, true) : nothing}
      ${cannotRun && hasFallback ? html`<slot></slot>` : nothing}
    </div>`;
    this.frame.hidden = failure !== undefined;
    render(failure ? box : state ? loading : nothing, this.trouble);
  }
}
