import { html, type TemplateResult } from 'lit/html.js';

/** Strokes on a 24 by 24 grid: a bailer, crossed oars, a fish, a compass star and an anchor. */
const CARVINGS = [
  'M7 11h10l-1.5 7h-7zM7.5 11c0-6.5 9-6.5 9 0M8 14.5h8',
  'm7 6 7.5 8.5M17 6l-7.5 8.5M14 14l3.5 1.5.5 2.5-2.5-.5zM10 14l-3.5 1.5-.5 2.5 2.5-.5z',
  'M5 12c2.5-4.5 8-4.5 11 0-3 4.5-8.5 4.5-11 0zm11 0 3-3v6zM8.5 11.3v.1',
  'm12 4.5 1.8 5.7 5.7 1.8-5.7 1.8-1.8 5.7-1.8-5.7L4.5 12l5.7-1.8z',
  'M12 8v10.5M9 10.5h6M6.5 13.5c.5 6.5 10.5 6.5 11 0M12 5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3z',
];

/** A stroke that is cut into a round of wood. Its pale twin is the lit edge of the cut. */
export const carved = (path: string): TemplateResult =>
  html`<svg
    class="emblem"
    viewBox="0 0 24 24"
    fill="none"
    stroke-width="1.4"
    stroke-linecap="round"
    stroke-linejoin="round"
    aria-hidden="true"
  >
    <circle cx="12" cy="12" r="11.3" fill="#dcb27a" stroke="#7a4a21" />
    <path d=${path} stroke="#f8e6c2" transform="translate(.4 .5)" />
    <path d=${path} stroke="#472710" />
  </svg>`;

/** The emblem of the computer at a level. */
export const emblem = (level: number): TemplateResult => carved(CARVINGS[level - 1] ?? '');
