import type { SoundName, SoundView } from '#bindings/board.js';

/** A knock on wood: seconds after the sound starts, pitch in hertz, and seconds until it has died away. */
type Knock = readonly [delay: number, pitch: number, length: number];

const KNOCKS: Record<SoundName, Knock[]> = {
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

/** Sounds that have waited longer for the speaker are dropped, or they would all come at once. */
const PATIENCE_MS = 1000;

let speaker: AudioContext | undefined;

/** A speaker is `suspended` until a tap, and on iOS `interrupted` after a call or a locked screen. */
async function wake(): Promise<AudioContext | undefined> {
  if (!speaker || speaker.state === 'closed') speaker = new AudioContext();
  const audio = speaker;
  if (audio.state === 'running') return audio;
  try {
    await audio.resume();
    return audio;
  } catch {
    // iOS may refuse this one for good, so the next sound gets another.
    if (speaker === audio) speaker = undefined;
    audio.close().catch(() => undefined);
    return undefined;
  }
}

const wakeOnTap = () => void wake();

/** Sounds are synthesised, so there is nothing to download. */
export async function play(sounds: SoundView[]): Promise<void> {
  const asked = performance.now();
  const woken = wake();
  // Safari may heed only a request that is made within a tap.
  if (speaker?.state !== 'running') {
    addEventListener('click', wakeOnTap, { capture: true, once: true });
  }
  const audio = await woken;
  if (!audio || performance.now() - asked > PATIENCE_MS) return;
  for (const { at, sound } of sounds) {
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
