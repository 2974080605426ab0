import type { Cue } from '#bindings/board.js';

/** A knock on wood: seconds after its cue, pitch in hertz, and seconds until it has died away. */
type Knock = readonly [delay: number, pitch: number, length: number];

const KNOCKS: Record<Cue['sound'], Knock[]> = {
  roll: [
    [0, 520, 0.05],
    [0.09, 660, 0.04],
    [0.2, 470, 0.05],
    [0.33, 600, 0.04],
    [0.42, 430, 0.06],
  ],
  hop: [[0, 330, 0.06]],
  wake: [
    [0, 392, 0.12],
    [0.14, 587, 0.25],
  ],
  capture: [
    [0, 196, 0.16],
    [0.07, 131, 0.28],
  ],
  win: [
    [0, 392, 0.4],
    [0.16, 494, 0.4],
    [0.32, 587, 0.4],
    [0.48, 784, 0.9],
  ],
};

let audio: AudioContext | undefined;

/** Sounds are synthesised, so there is nothing to download. */
export function play(cues: Cue[]): void {
  audio ??= new AudioContext();
  if (audio.state === 'suspended') void audio.resume();
  for (const { at, sound } of cues) {
    const start = audio.currentTime + Math.max(0, at - performance.now()) / 1000;
    for (const [delay, pitch, length] of KNOCKS[sound]) {
      const tone = new OscillatorNode(audio, { type: 'triangle', frequency: pitch });
      const volume = new GainNode(audio);
      volume.gain
        .setValueAtTime(0.2, start + delay)
        .exponentialRampToValueAtTime(0.001, start + delay + length);
      tone.connect(volume).connect(audio.destination);
      tone.start(start + delay);
      tone.stop(start + delay + length);
    }
  }
}
