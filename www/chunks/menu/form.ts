import type { GameOption, Opponent, Side } from '#bindings/board.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { button } from '../../ui/buttons.ts';
import type { Context, Dialog } from '../../ui/context.ts';
import { SIDES } from '../../ui/wording.ts';
import { choice, type PageOf, textField, toggle } from './fields.ts';

/** An opponent as the value of a radio button. */
const valueOf = (it: Opponent): string => (typeof it === 'string' ? it : String(it.computer));

function labelOf({ say }: Context, opponent: Opponent): string {
  if (opponent === 'human') return say('new-human');
  if (opponent === 'friend') return say('menu-invite');
  const level = opponent.computer;
  return say('new-level', { level: String(level), name: say(`level-${level}`) });
}

/** Who plays a new game, or plays on with the one on show. */
export function formPage(context: Context, form: PageOf<'form'>): Dialog {
  const { say, screen, send } = context;
  const fill = (option: GameOption) => send({ menu: { fill: option } });
  const [isPair, isInvitation] = [form.opponent === 'human', form.opponent === 'friend'];
  const opponents = form.opponents.map((it) => [valueOf(it), labelOf(context, it)] as const);
  const pick = (value: string) =>
    fill({ opponent: form.opponents.find((it) => valueOf(it) === value) ?? form.opponent });
  const sides = SIDES.map((value) => [value, say(`side-${value}`)] as const);
  const name = (side: Side): TemplateResult => {
    const [field, text] = side === 'a' ? ['nameA', form.names[0]] : ['nameB', form.names[1]];
    const label = isPair ? say('new-name', { side: say(`side-${side}`) }) : say('new-your-name');
    return textField(field, label, text, (typed) => fill({ name: [side, typed] }));
  };
  const options = html`<fieldset>
    <legend>${say('new-options')}</legend>
    ${toggle(
      'rules',
      say('new-danish'),
      form.rules === 'daldos',
      (on) => fill({ rules: on ? 'daldos' : 'daldosa' }),
      say('new-danish-note'),
    )}
    ${toggle(
      'ending',
      say('new-short'),
      form.ending === 'short',
      (on) => fill({ ending: on ? 'short' : 'all' }),
      say('new-short-note'),
    )}
  </fieldset>`;
  const start = say(form.playsOn ? 'replay-play-on' : isInvitation ? 'new-invite' : 'new-start');
  return {
    title: say(form.playsOn ? 'replay-players' : 'menu-new'),
    body: html`${choice('opponent', say('new-opponent'), opponents, valueOf(form.opponent), pick)}
      <div class="pair">
        ${isPair || isInvitation ? nothing : choice('side', say('new-side'), sides, form.side, (side) => fill({ side }))}
        ${screen.kiosk ? nothing : SIDES.filter((side) => isPair || side === form.side).map(name)}
      </div>
      ${isInvitation ? html`<small>${say(form.hasRelay ? 'new-friend-live' : 'new-friend-links')}</small>` : nothing}
      ${form.playsOn ? nothing : options}
      ${button('start', start, () => send({ menu: 'start' }), true)}`,
  };
}
