import type { SoundView } from '#bindings/board.js';
import { strike } from './wood.ts';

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
  for (const { at, sound } of sounds)
    strike(audio, sound, audio.currentTime + Math.max(0, at - performance.now()) / 1000);
}
