import type { Side } from '#bindings/board.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { button } from '../../ui/buttons.ts';
import type { Context, Dialog } from '../../ui/context.ts';
import { SIDES } from '../../ui/wording.ts';
import { choice, type PageOf, textField, toggle } from './fields.ts';

/** Who plays a new game, or plays on with the one on show. */
export function setupPage({ say, screen, send }: Context, page: PageOf<'setup'>): Dialog {
  const [level, side, rules, ending, nameA, nameB] = page.fields;
  const opponent = page.isDistant ? 'friend' : level;
  const set = (field: string) => (value: string) => send('Draft', field, value);
  const twoPlayers = opponent === 'human';
  const opponents = page.opponents.map((level): [string, string] => [
    level,
    level === 'human' ? say('new-human') : say('new-level', { level, name: say(`level-${level}`) }),
  ]);
  if (!page.playsOn && !screen.kiosk) opponents.push(['friend', say('menu-invite')]);
  const sides = SIDES.map((value) => [value, say(`side-${value}`)] as const);
  const name = (of: Side): TemplateResult => {
    const [field, text] = of === 'a' ? ['nameA', nameA] : ['nameB', nameB];
    const label = twoPlayers ? say('new-name', { side: say(`side-${of}`) }) : say('new-your-name');
    return textField(field, label, text, set(field));
  };
  const options = html`<fieldset>
    <legend>${say('new-options')}</legend>
    ${toggle(
      'rules',
      say('new-danish'),
      rules === 'daldos',
      (on) => set('rules')(on ? 'daldos' : 'daldosa'),
      say('new-danish-note'),
    )}
    ${toggle(
      'ending',
      say('new-short'),
      ending === 'short',
      (on) => set('ending')(on ? 'short' : 'all'),
      say('new-short-note'),
    )}
  </fieldset>`;
  return {
    title: say(page.playsOn ? 'replay-players' : 'menu-new'),
    body: html`${choice('opponent', say('new-opponent'), opponents, opponent, set('opponent'))}
      <div class="pair">
        ${twoPlayers || page.isDistant ? nothing : choice('side', say('new-side'), sides, side, set('side'))}
        ${screen.kiosk ? nothing : SIDES.filter((of) => twoPlayers || of === side).map(name)}
      </div>
      ${page.isDistant ? html`<small>${say('new-friend-note')}</small>` : nothing}
      ${page.playsOn ? nothing : options}
      ${button('start', say(page.playsOn ? 'replay-play-on' : page.isDistant ? 'new-invite' : 'new-start'), () => send('Start'), true)}`,
  };
}
