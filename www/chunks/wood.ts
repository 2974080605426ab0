// The sounds of wood. Each is a few knocks: a burst of noise that rings briefly in a solid body.

import type { SoundName } from '#bindings/board.js';

/** A way in which a body rings: hertz, seconds in which it fades to 1/e, and its share of the sound. */
type Resonance = readonly [pitch: number, decay: number, share: number];

/** Seconds after the sound starts, what is struck, how hard, and a factor on its pitch. */
type Knock = readonly [delay: number, body: Resonance[], force: number, tuning?: number];

const DIE: Resonance[] = [
  [1730, 0.006, 1],
  [2890, 0.004, 0.8],
  [4610, 0.002, 0.5],
];
const TABLE: Resonance[] = [
  [190, 0.016, 0.7],
  [437, 0.011, 1],
  [815, 0.007, 0.6],
];
const PEG: Resonance[] = [
  [1180, 0.007, 1],
  [2140, 0.004, 0.6],
  [3470, 0.002, 0.3],
];
const HULL: Resonance[] = [
  [305, 0.018, 0.8],
  [562, 0.013, 1],
  [947, 0.008, 0.7],
  [1610, 0.004, 0.4],
];
/** A free bar rings for longer, and has a pitch. */
const BAR: Resonance[] = [
  [392, 0.08, 1],
  [1082, 0.025, 0.4],
  [2118, 0.008, 0.2],
];

const KNOCKS: Record<SoundName, Knock[]> = {
  // Two dice land, and tumble ever more lightly.
  roll: [0, 0.035, 0.13, 0.18, 0.26, 0.31, 0.36, 0.395, 0.42].flatMap((delay, count): Knock[] => [
    [delay, DIE, 0.36 * 0.84 ** count, count % 2 ? 1.13 : 1],
    [delay, TABLE, 0.3 * 0.74 ** count],
  ]),
  hop: [
    [0, PEG, 0.14],
    [0.004, HULL, 0.28],
  ],
  // The peg sticks and slips as it turns, and then seats.
  wake: [
    ...Array.from({ length: 10 }, (_, slip): Knock => [slip * 0.013, PEG, 0.13, 0.75 + slip / 25]),
    [0.16, PEG, 0.32, 1.2],
    [0.16, HULL, 0.12, 1.5],
  ],
  // Peg strikes peg, and the taken one clatters away.
  capture: [
    [0, PEG, 0.45, 1.25],
    [0.003, HULL, 0.6, 0.72],
    [0.11, PEG, 0.22, 0.9],
    [0.11, TABLE, 0.2],
    [0.18, PEG, 0.12, 0.95],
    [0.22, PEG, 0.06],
  ],
  win: [1, 1.26, 1.5, 2].map((tuning, beat) => [beat * 0.15, BAR, 0.42, tuning]),
};

const RATE = 44_100;
/** The samples for which two bodies touch, and those within which a knock has its peak. */
const CONTACT = 0.002 * RATE;
const ATTACK = 0.01 * RATE;
/** A resonance is inaudible after so many of its decay times. */
const FADED = 7;
/** The limiter takes -1 to 1, so sounds are made this many times too quiet, and it restores them. */
const HEADROOM = 4;

const noise = (): number => 2 * Math.random() - 1;

/** The samples for which a body rings. */
const lengthOf = (body: Resonance[]): number =>
  Math.ceil(FADED * RATE * Math.max(...body.map(([, decay]) => decay)));

/** One knock. No two are quite alike. */
function ring(body: Resonance[], tuning: number): Float32Array {
  const sum = new Float32Array(lengthOf(body));
  for (const resonance of body) {
    const [pitch, decay, share] = resonance;
    const damping = Math.exp(-1 / (decay * RATE));
    const angle = (2 * Math.PI * pitch * tuning * (1 + 0.015 * noise())) / RATE;
    const [pull, gain] = [2 * damping * Math.cos(angle), share * Math.sin(angle)];
    // The first impact outweighs the noise, so that no resonance is left out by chance.
    let last = gain;
    let before = 0;
    for (let at = 1, end = lengthOf([resonance]); at < end; at++) {
      const burst = at < CONTACT ? 0.12 * noise() * (1 - at / CONTACT) : 0;
      const next = gain * burst + pull * last - damping * damping * before;
      before = last;
      last = next;
      sum[at] = (sum[at] ?? 0) + next + share * burst;
    }
  }
  return sum;
}

/** Adds a knock to the mix, scaled so that its peak is `volume`. */
function add(mix: Float32Array, knock: Float32Array, volume: number): void {
  const peak = knock.subarray(0, ATTACK).reduce((most, it) => Math.max(most, Math.abs(it)), 0);
  for (let at = 0; at < knock.length; at++)
    mix[at] = (mix[at] ?? 0) + ((knock[at] ?? 0) * volume) / peak;
}

function synthesise(sound: SoundName): AudioBuffer {
  const knocks = KNOCKS[sound].map(([delay, body, force, tuning = 1]) => ({
    start: Math.round(delay * (1 + 0.03 * noise()) * RATE),
    volume: (force * (1 + 0.12 * noise())) / HEADROOM,
    samples: ring(body, tuning),
  }));
  const length = Math.max(...knocks.map(({ start, samples }) => start + samples.length));
  const buffer = new AudioBuffer({ length, sampleRate: RATE });
  const mix = buffer.getChannelData(0);
  for (const { start, volume, samples } of knocks) add(mix.subarray(start), samples, volume);
  return buffer;
}

const limiters = new WeakMap<BaseAudioContext, AudioNode>();

/** All sounds pass through one soft limiter, so that those which coincide do not clip. */
function limiterOf(audio: BaseAudioContext): AudioNode {
  const known = limiters.get(audio);
  if (known) return known;
  const level = (_: unknown, at: number): number => 0.95 * Math.tanh(HEADROOM * (at / 256 - 1));
  const limiter = new WaveShaperNode(audio, { curve: Float32Array.from({ length: 513 }, level) });
  limiter.connect(audio.destination);
  limiters.set(audio, limiter);
  return limiter;
}

/** Plays a sound at a time on the context's clock. */
export function strike(audio: BaseAudioContext, sound: SoundName, time: number): void {
  const source = new AudioBufferSourceNode(audio, { buffer: synthesise(sound) });
  source.connect(limiterOf(audio));
  source.start(time);
}
