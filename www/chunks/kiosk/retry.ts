import { RETRY_PAUSE } from '../../platform/download.ts';
import type { Context } from '../../ui/context.ts';
import { stockUp } from './stock.ts';

const waiting = new WeakSet<Context>();

const isStuck = ({ screen: { mode, notice } }: Context): boolean =>
  mode.kind === 'welcome' && notice?.button === 'retry';

/** On the welcome there is nobody to press "Try again" when a file has failed to load. */
export function retryUnattended(context: Context): void {
  if (!isStuck(context) || waiting.has(context)) return;
  waiting.add(context);
  setTimeout(() => {
    waiting.delete(context);
    if (!isStuck(context) || !context.frame.isConnected) return;
    stockUp(context);
    context.send({ notice: 'accept' });
  }, RETRY_PAUSE);
}
