import type { Edit, AnalysisView } from '#bindings/board.js';
import type { Context } from '../../ui/context.ts';

export function edit({ send }: Context, change: Edit): void {
  send({ analysis: { edit: change } });
}

export const viewOf = ({ screen: { mode } }: Context): AnalysisView | undefined =>
  mode.kind === 'analysis' ? mode.view : undefined;
