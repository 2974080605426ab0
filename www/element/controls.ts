import type { HoleView, Places, Screen, Side } from '#bindings/board.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { iconButton, speakerButton } from '../ui/buttons.ts';
import type { Context } from '../ui/context.ts';
import { emblem } from '../ui/emblems.ts';
import { place } from '../ui/place.ts';
import { SIDES, Wording } from '../ui/wording.ts';
import type { Focus } from './focus.ts';

/** The height that a plate needs for two lines, in pixels. */
const TWO_LINES = 36;
/** A name with more letters is set smaller beside an upright boat. */
const SHORT_NAME = 8;

/** What lies over the canvas. The counts are of the screen that the picture has come to. */
export function controls(
  context: Context,
  told: Screen,
  places: Places,
  focus: Focus,
  readPosition: () => void,
): TemplateResult {
  const { say, screen, send } = context;
  const { board, mode } = screen;
  const { waiting } = screen.inbox;
  if (mode.kind === 'analysis') return holes(context, places, focus);
  const play = mode.kind === 'play' || mode.kind === 'friend' || undefined;
  // It would be strange to throw for the computer.
  const label = say(
    board.prompt === 'begin' && context.wording.player(board.side).level ? 'start' : 'throw',
  );
  // The dice's label shows only when the game would wait for it; they can be tapped either way.
  return html`${SIDES.map((side) => plate(context, told, side, places))}
    ${holes(context, places, focus)}
    <button
      class="dice"
      data-action="throw"
      ${place(places.dice)}
      aria-label=${label}
      ?inert=${isCovered(context)}
      aria-disabled=${!board.canThrow}
      ?hidden=${mode.kind === 'replay'}
      @click=${() => send({ board: 'pressDice' })}
    >
      ${board.canThrow && board.waits ? html`<span>${label}</span>` : nothing}
    </button>
    <div class="tools" ${place(places.tools)}>
      ${screen.speaker ? speakerButton(say('sound'), screen.sound, () => send({ set: { sound: !screen.sound } })) : nothing}
      ${play && iconButton('undo', say('undo'), () => send(mode.kind === 'play' && mode.view.undoAsks ? { menu: { open: 'undo' } } : { board: 'undo' }), board.canUndo)}
      ${play && iconButton('hint', say('hint'), () => send({ play: 'hint' }), board.canHint)}
      ${iconButton('menu', say(waiting > 0 ? 'menu-waiting' : 'menu', { count: waiting }), () => send({ menu: { open: 'main' } }))}
      ${waiting > 0 ? html`<i class="badge"></i>` : nothing}
    </div>
    <button class="read" ?inert=${isCovered(context)} @click=${readPosition}>
      ${say('read-position')}
    </button>`;
}

/** Whether a card lies over the board, so that the focus must not go there. */
const isCovered = ({ screen: { mode } }: Pick<Context, 'screen'>): boolean =>
  mode.kind === 'invitation' || (mode.kind === 'play' && mode.view.result !== undefined);

function plate({ say }: Context, told: Screen, side: Side, { plates }: Places) {
  if (!plates) return nothing;
  const box = plates[side === 'a' ? 0 : 1];
  const wording = new Wording(say, told.board);
  const { level, name: given } = wording.player(side);
  const name = level ? say(`level-${level}`) : given;
  return html`<div class="plate ${side} ${box[3] < TWO_LINES ? 'slim' : ''}" ${place(box)}>
    ${level ? emblem(level) : nothing}
    <b class=${name.length > SHORT_NAME ? 'long' : ''}><bdi>${name}</bdi></b>
    <p>
      ${level ? html`<span class="level">${say('level', { level })}</span>` : nothing}
      <span>${say('pegs', { count: wording.pegCount(side) })}</span>
    </p>
  </div>`;
}

function holes({ say, screen, wording }: Context, places: Places, focus: Focus): TemplateResult {
  const { holes } = screen.board;
  const [width, height] = places.cell;
  const tabStop =
    holes.find(({ name }) => name === focus.tabStop) ??
    holes.find(({ reaches }) => reaches.length > 0) ??
    holes[0];
  const holeButton = (hole: HoleView, index: number): TemplateResult => {
    const [x = 0, y = 0] = places.holes[index] ?? [];
    const movable = hole.reaches.length > 0;
    return html`<button
      data-hole=${hole.name}
      class=${movable || hole.target ? 'live' : ''}
      tabindex=${hole === tabStop ? 0 : -1}
      aria-label=${wording.hole(hole)}
      aria-pressed=${movable ? hole.selected : nothing}
      ${place([x - width / 2, y - height / 2, width, height])}
    ></button>`;
  };
  return html`<div
      role="group"
      aria-label=${say('board')}
      aria-describedby="keys"
      ?inert=${isCovered({ screen })}
      @focusin=${focus.follow}
    >
      ${holes.map(holeButton)}
    </div>
    <p id="keys" hidden>${say('keys')}</p>`;
}
