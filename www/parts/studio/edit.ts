import type { Edit, StudioView } from '#bindings/board.js';
import type { Context } from '../../ui/context.ts';

export function edit({ send }: Context, ...[name, ...values]: Edit): void {
  send('Edit', name, values.map(String));
}

export const viewOf = ({ screen: { mode } }: Context): StudioView | undefined =>
  mode.kind === 'studio' ? mode.view : undefined;
