import { html } from 'lit/html.js';
import type { Context, Dialog } from '../../ui/context.ts';

export function keysPage({ say }: Context): Dialog {
  const rows = [
    ['← ↑ → ↓', say('keys-arrows')],
    [say('keys-enter-name'), say('keys-enter')],
    ['N', say('keys-next')],
    ['T', say('throw')],
    ['P', say('read-position')],
    ['Esc', say('keys-escape')],
    [say('keys-any-name'), say('keys-any')],
  ];
  return {
    title: say('menu-keys'),
    body: html`<table class="keys">
      ${rows.map(
        ([keys, deed]) =>
          html`<tr>
            <th scope="row">${keys}</th>
            <td>${deed}</td>
          </tr>`,
      )}
    </table>`,
  };
}
