import { html, type TemplateResult } from 'lit/html.js';

/** Strokes on a 24 by 24 grid. */
const PATHS = {
  undo: 'M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  hint: 'M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0C18 12 15 13 15 15z',
  menu: 'M4 7h16M4 12h16M4 17h16',
  sound: 'M4 9.5v5h3.5L12 18.5v-13L7.5 9.5zM15.5 9.5a3.5 3.5 0 0 1 0 5M18 6.5a7.5 7.5 0 0 1 0 11',
  silent: 'M4 9.5v5h3.5L12 18.5v-13L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5',
  close: 'm6 6 12 12M18 6 6 18',
  delete: 'M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13M10.5 11v5M13.5 11v5',
  list: 'M5 5h5v5H5zM14 5h5v5h-5zM5 14h5v5H5zM14 14h5v5h-5z',
  qr: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM18 18h2v2h-2z',
  back: 'm14 6-6 6 6 6',
  forward: 'm10 6 6 6-6 6',
  first: 'm17 6-6 6 6 6M7 6v12',
  last: 'm7 6 6 6-6 6M17 6v12',
};

/** A round button that shows an icon. It keeps the focus while it is unavailable. */
export function iconButton(
  action: keyof typeof PATHS | 'leave',
  label: string,
  press: () => void,
  available = true,
): TemplateResult {
  return html`<button
    class="icon"
    data-action=${action}
    aria-label=${label}
    title=${label}
    aria-disabled=${!available}
    @click=${() => {
      if (available) press();
    }}
  >
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d=${PATHS[action === 'leave' ? 'close' : action]} />
    </svg>
  </button>`;
}

/** A round button that turns the sound on and off. */
export function speakerButton(label: string, on: boolean, press: () => void): TemplateResult {
  return html`<button
    class="icon"
    data-action="sound"
    aria-label=${label}
    title=${label}
    aria-pressed=${on}
    @click=${press}
  >
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[on ? 'sound' : 'silent']} /></svg>
  </button>`;
}

export function button(
  action: string,
  label: string,
  press: (event: Event) => void,
  primary = false,
): TemplateResult {
  return html`<button
    type="button"
    class=${primary ? 'primary' : ''}
    data-action=${action}
    @click=${press}
  >
    ${label}
  </button>`;
}
