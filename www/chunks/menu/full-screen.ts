import type { TemplateResult } from 'lit/html.js';
import type { Context } from '../../ui/context.ts';
import { toggle } from './fields.ts';

/** A switch for full screen, where the browser allows it. A kiosk's screen is its keeper's to set. */
export function fullScreenSwitch({
  frame,
  say,
  screen,
  send,
}: Context): TemplateResult | undefined {
  const { host, ownerDocument: page } = frame.getRootNode() as ShadowRoot;
  if (!page.fullscreenEnabled || screen.kiosk) return undefined;
  return toggle('fullScreen', say('settings-full-screen'), host.matches(':fullscreen'), (on) => {
    // If the browser refuses, the game stays as it is.
    (on ? host.requestFullscreen() : page.exitFullscreen()).catch(() => undefined);
    send({ menu: 'close' });
  });
}
