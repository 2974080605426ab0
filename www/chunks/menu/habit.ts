import type { Skill } from '#bindings/board.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { button } from '../../ui/buttons.ts';
import type { Context } from '../../ui/context.ts';
import { habitWords } from '../coach/takeaway.ts';

/** The principle that the player has lost most by, and the way to its puzzles. */
export function habitSection(context: Context, skill: Skill): TemplateResult | typeof nothing {
  if (!skill.habit) return nothing;
  const { say, send } = context;
  const { principle } = skill.habit;
  const label = say('habit-practise', { set: say(`principle-${principle}`) });
  return html`<h3>${say('habit')}</h3>
    <p>
      ${say('review-habit', habitWords(context, skill.habit))}
      <small>${say('habit-games', { count: skill.habitGames })}</small>
    </p>
    ${button('practise', label, () => send({ open: { puzzleSet: principle } }), true)}`;
}
