import type { GameOption, Opponent, Side } from '#bindings/board.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { button } from '../../ui/buttons.ts';
import type { Context, Dialog } from '../../ui/context.ts';
import { carved, emblem } from '../../ui/emblems.ts';
import { SIDES } from '../../ui/wording.ts';
import { choice, type PageOf, textField, toggle } from './fields.ts';

/** An opponent as the value of a radio button. */
const valueOf = (it: Opponent): string => (typeof it === 'string' ? it : String(it.computer));

/** Two pegs, and a letter. */
const ICONS = {
  human: 'M7 7h3l.5 5-1.2 1.5V18H7.7v-4.5L6.5 12zM14 7h3l.5 5-1.2 1.5V18h-1.6v-4.5L13.5 12z',
  friend: 'M6 8h12v8.5H6zM6 8l6 5 6-5',
};

function labelOf({ say }: Context, opponent: Opponent, form: PageOf<'form'>): TemplateResult {
  if (typeof opponent === 'string') {
    const name = say(opponent === 'human' ? 'new-human' : 'menu-invite');
    return html`${carved(ICONS[opponent])}<b>${name}</b>`;
  }
  const level = opponent.computer;
  const [won = 0, lost = 0] = form.scores[level - 1] ?? [];
  const score = html`<i role="img" aria-label=${say('new-score', { won, lost })}
    >${won}–${lost}</i
  >`;
  return html`${emblem(level)}<b>${say(`level-${level}`)}</b>${won + lost > 0 ? score : nothing}`;
}

/** One sentence on the chosen opponent. */
function about({ say }: Context, { hasRelay, opponent }: PageOf<'form'>): string {
  if (opponent === 'human') return say('new-human-note');
  if (opponent === 'friend') return say(hasRelay ? 'new-friend-live' : 'new-friend-links');
  return say(`style-${opponent.computer}`);
}

/** Who plays a new game, or plays on with the one on show. */
export function formPage(context: Context, form: PageOf<'form'>): Dialog {
  const { say, screen, send } = context;
  const fill = (option: GameOption) => send({ menu: { fill: option } });
  const [isPair, isInvitation] = [form.opponent === 'human', form.opponent === 'friend'];
  const opponents = form.opponents.map((it) => [valueOf(it), labelOf(context, it, form)] as const);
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
      <p class="about" aria-live="polite">${about(context, form)}</p>
      <div class="pair">
        ${isPair || isInvitation ? nothing : choice('side', say('new-side'), sides, form.side, (side) => fill({ side }))}
        ${screen.kiosk ? nothing : SIDES.filter((side) => isPair || side === form.side).map(name)}
      </div>
      ${form.playsOn ? nothing : options}
      ${button('start', start, () => send({ menu: 'start' }), true)}`,
  };
}
