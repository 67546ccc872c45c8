import { format } from 'd3-format';
import { formatNumber } from '../../../format.ts';
import type { Axis } from '../../../plot/axes.ts';
import type { Dimension } from '../picture.ts';

/** A column that lies far from 0, as years do, needs more digits to tell its values apart. */
export function formatIn({ domain: [low, high] }: Dimension): (value: number) => string {
  const sharedDigits = Math.ceil(Math.log10(Math.abs(low + high) / 2 / (high - low)));
  return sharedDigits > 0 ? format(`,.${3 + sharedDigits}~r`) : formatNumber;
}

export const axisOf = (dimension: Dimension): Axis => ({ ...dimension, format: formatIn(dimension) });
