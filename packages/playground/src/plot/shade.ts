import type { Frame } from './axes.ts';

/** Tints a rectangle that is given in the data's units. */
export function shade({ context, x, y }: Frame, across: readonly number[], up: readonly number[], color: string): void {
  context.fillStyle = color;
  context.globalAlpha = 0.12;
  context.fillRect(x(across[0]), y(up[0]), x(across[1]) - x(across[0]), y(up[1]) - y(up[0]));
  context.globalAlpha = 1;
}
