// Both shapes of peg, asleep and awake, each pair in a length of one row.

import { svg, type Html } from '../../html.ts';
import type { Messages } from '../../messages.ts';
import { arrowhead, colours, line, rounded, text, WIDTH, type Plate } from './plate.ts';
import { BROWN, camera, PALE, section, solid, type Camera, type Vector } from './solid.ts';

/** A height, the half-width and half-thickness there, and how much of the corners is cut off. */
type Profile = [z: number, wide: number, thick: number, bevel: number][];

const shapes = {
  broad: [
    [0, 6.5, 6.5, 0.6],
    [13, 6.5, 6, 0.6],
    [22, 12, 4.6, 0.6],
    [32, 23, 3.8, 0.6],
    [44, 28, 3.4, 0.6],
    [80, 30, 3, 0.6],
    [89, 26, 2.6, 0.6],
    [93, 17, 2.2, 0.6],
  ],
  obelisk: [
    [0, 6.5, 6.5, 0.6],
    [12, 6.5, 6.5, 0.6],
    [15, 18, 8, 0.12],
    [82, 13, 6, 0.12],
    [102, 0, 0, 0],
  ],
} satisfies Record<string, Profile>;

const HOLES = [-155, -93, -31, 31, 93, 155];
/** Where along the row each peg stands. */
const STATES = { asleep: -93, awake: 93 };
const TIP = 24;

function peg(profile: Profile, state: keyof typeof STATES, view: Camera): Html {
  const along = STATES[state];
  const sections = profile.map(([z, ...size]) =>
    section(...size).map(([x, y]): Vector =>
      state === 'awake' ? [along + x, y, z] : [along - y, x, z],
    ),
  );
  const shadow = (sections[3] ?? []).map(([x, y]) => view([x - 6, y * 0.9 + 4, 0]));
  return svg`<path d="${line(shadow)}z" fill="#000" stroke="#000" stroke-width="5" opacity=".16"/>
    ${solid(sections, view, PALE)}`;
}

function row(profile: Profile, y: number): Html {
  const view = camera([WIDTH / 2, y], 15, TIP);
  const plank = [-16, -2, 0].map((z) =>
    section(z ? 186 : 184, z ? 38 : 36, 0.05).map((point): Vector => [...point, z]),
  );
  const hole = (along: number) => {
    const [cx, cy] = view([along, 0, 0]).map(rounded);
    return svg`<ellipse cx="${cx}" cy="${cy}" rx="9" ry="4" fill="${colours.ink}"/>`;
  };
  const grain = [-28, -16, 14, 27].map((across) => {
    const wave = (x: number) => view([x, across + 2 * Math.sin(x / 47 + across), 0]);
    return line(Array.from({ length: 10 }, (_, at) => wave(40 * at - 180)));
  });
  return svg`${solid(plank, view, BROWN)}
    <path d="${grain.join('')}" stroke="${colours.ink}" stroke-width=".6" opacity=".16"/>
    ${HOLES.map(hole)}
    ${peg(profile, 'asleep', view)}${peg(profile, 'awake', view)}`;
}

/** A column's heading, with the blade seen from above. */
function heading(t: Messages, state: keyof typeof STATES): Html {
  const x = WIDTH / 2 + STATES[state];
  const centred = { anchor: 'middle', width: 190 } as const;
  const blade = state === 'awake' ? 'M-14 0h28' : 'M0-14v28';
  return svg`<g transform="translate(${x} 84)">
    <rect x="-52" y="-20" width="104" height="40" rx="4" fill="${colours.deep}"/>
    <path d="M-36 0h73" stroke="${colours.mist}" stroke-width="7" stroke-dasharray="0 72"/>
    <path d="${blade}" stroke="${colours.gold}" stroke-width="7"/>
    </g>
    ${text(t(`piece-${state}`), [x, 126], { ...centred, size: 17, font: 'bold' })}
    ${text(t(`pegs-${state}`), [x, 145], { ...centred, colour: colours.mist })}`;
}

export function pegsPlate(t: Messages): Plate {
  const turn = svg`<g stroke="${colours.gold}" stroke-width="2">
    <path d="M188 84q22-18 44 0"/>${arrowhead([232, 84], 38)}</g>
    ${text('¼', [WIDTH / 2, 102], { size: 19, colour: colours.gold, anchor: 'middle' })}`;
  const shape = (name: keyof typeof shapes, y: number) => [
    row(shapes[name], y),
    text(t(`pegs-${name}`), [WIDTH - 24, y + 52], { size: 17, font: 'serif', anchor: 'end' }),
  ];
  return {
    title: t('pegs-title'),
    alt: t('pegs-alt'),
    height: 530,
    drawing: svg`${[heading(t, 'asleep'), turn, heading(t, 'awake')]}
      ${[shape('broad', 274), shape('obelisk', 456)]}`,
    notes: [t('drawn-note')],
  };
}
