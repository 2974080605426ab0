import type { Context } from './context.ts';
import { windowOf } from './page.ts';

export const MORE_CONTRAST = '(prefers-contrast: more), (forced-colors: active)';

/** Whether the board is the plain one: as the player has chosen, or else as the device asks. */
export const isPlain = ({ frame, screen }: Context): boolean =>
  screen.contrast ?? windowOf(frame).matchMedia(MORE_CONTRAST).matches;
