// The controls beside a set-up board.

import type { DiceView, AnalysisView, Tool } from '#bindings/board.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { live } from 'lit/directives/live.js';
import { button, iconButton } from '../../ui/buttons.ts';
import type { Context } from '../../ui/context.ts';
import { SIDES } from '../../ui/wording.ts';
import { edit } from './edit.ts';
import { figureFields } from './figure.ts';
import { plays } from './plays.ts';

const PEG = 'M8 3h8l1 10-4 3v5h-2v-5l-4-3z';
const ICONS: Record<Tool, string> = {
  a: PEG,
  b: PEG,
  erase: 'M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13',
  mark: 'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16z',
  arrow: 'M4 12h16m-6-6 6 6-6 6',
  loop: 'M5 11V9a3 3 0 0 1 3-3h11m-3-3 3 3-3 3M19 13v2a3 3 0 0 1-3 3H5m3-3-3 3 3 3',
  crop: 'M7 3v14h14M3 7h14v14',
  label: 'M4 5h16v10h-8l-4 4v-4H4zM8 10h8',
  play: 'M8 5v14l11-7z',
};

export function panel(context: Context, view: AnalysisView): TemplateResult {
  const { say } = context;
  return html`<div class="kit ${view.purpose}-kit" role="group" aria-label=${say('studio-tools')}>
      ${view.tools.map((tool) => toolButton(context, view, tool))}
    </div>
    ${turn(context, view)} ${rest(context, view)}`;
}

function rest(context: Context, view: AnalysisView): TemplateResult {
  const board = wholeBoard(context, view);
  if (view.purpose === 'figure')
    return html`<div class="outcome of-figure">${figureFields(context, view)} ${board}</div>`;
  const isAnalysis = view.purpose === 'analysis';
  return html`<div class="outcome">
      ${isAnalysis ? plays(context, view) : answers(context, view)}
    </div>
    ${board} ${isAnalysis ? onward(context, view) : nothing}`;
}

function toolButton(context: Context, view: AnalysisView, tool: Tool) {
  const { say } = context;
  const playing = view.purpose === 'analysis' ? 'analyse' : 'studio-tool-answer';
  const isSide = tool === 'a' || tool === 'b';
  return html`<button
    type="button"
    data-action="tool-${tool}"
    aria-pressed=${tool === view.tool}
    @click=${() => context.send({ analysis: { tool } })}
  >
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[tool]} /></svg>
    ${say(isSide ? `side-${tool}` : tool === 'play' ? playing : `studio-tool-${tool}`)}
  </button>`;
}

function select<Value extends string>(
  name: string,
  label: string,
  options: (readonly [value: Value, words: string])[],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const change = ({ target }: Event): void => choose((target as HTMLSelectElement).value as Value);
  return html`<select name=${name} aria-label=${label} @change=${change}>
    ${options.map(
      ([value, words]) =>
        html`<option value=${value} .selected=${live(value === chosen)}>${words}</option>`,
    )}
  </select>`;
}

function turn(context: Context, view: AnalysisView): TemplateResult {
  const { say, screen, send, wording } = context;
  const sides = SIDES.map(
    (side) => [side, say('studio-turn', { side: say(`side-${side}`) })] as const,
  );
  const worded = ({ isLastX, marks }: DiceView): string =>
    marks.length > 1
      ? marks.join(' + ')
      : say(isLastX ? 'studio-last-x' : 'studio-one-die', { die: marks[0] ?? wording.x });
  const dice = view.allDice.map((it) => [it.written, worded(it)] as const);
  const canThrow = view.purpose === 'analysis' && screen.board.canThrow;
  return html`<div class="turn">
    ${select('side', say('studio-side'), sides, view.side, (turn) => edit(context, { turn }))}
    ${select('dice', say('studio-dice'), [['', say('studio-no-dice')], ...dice], view.dice?.written ?? '', (dice) => edit(context, { dice }))}
    ${canThrow ? button('throw', say('throw'), () => send({ board: 'throw' })) : nothing}
    ${iconButton('undo', say('undo'), () => send({ board: 'undo' }), view.canUndo)}
  </div>`;
}

function answers(context: Context, view: AnalysisView): TemplateResult | undefined {
  const { say } = context;
  if (view.answers.length === 0) return undefined;
  const another = () => context.send({ analysis: { tool: 'play' } });
  return html`<p>${say('studio-answers', { count: view.answers.length })}</p>
    <div class="buttons">
      ${button('another', say('studio-another'), another)}
      ${button('drop-answers', say('studio-drop-answers'), () => edit(context, 'dropAnswers'))}
    </div>`;
}

function wholeBoard(context: Context, { tool }: AnalysisView): TemplateResult {
  const { say, screen } = context;
  const { boat, ending } = screen.board;
  const boats = (['daldosa', 'daldos'] as const).map((it) => [it, say(`studio-${it}`)] as const);
  const endings = (['all', 'short'] as const).map((it) => [it, say(`studio-${it}`)] as const);
  const take = ({ target }: Event): void => {
    const { value } = target as HTMLInputElement;
    if (value.trim()) edit(context, { paste: value });
  };
  const paste = html`<input
    class="name"
    name="pasted"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    aria-label=${say('studio-paste')}
    placeholder=${say('studio-paste')}
    @change=${take}
  />`;
  return html`<details ?open=${tool !== 'play'}>
    <summary>${say('studio-more')}</summary>
    <div class="whole">
      ${button('empty', say('studio-empty'), () => edit(context, 'empty'))}
      ${button('reset', say('studio-reset'), () => edit(context, 'reset'))}
      ${select('rules', say('board'), boats, boat, (it) => edit(context, { variant: [it, ending] }))}
      ${select('ending', say('studio-ending'), endings, ending, (it) => edit(context, { variant: [boat, it] }))}
      ${screen.kiosk ? nothing : paste}
    </div>
  </details>`;
}

function onward({ say, screen, send }: Context, view: AnalysisView): TemplateResult {
  const canPlay = !view.fault && !screen.board.winner;
  return html`<div class="buttons onward">
    ${canPlay ? button('play-on', say('replay-play-on'), () => send({ menu: { open: 'players' } })) : nothing}
    ${view.canLeave ? iconButton('leave', say('close'), () => send('leave')) : nothing}
  </div>`;
}
