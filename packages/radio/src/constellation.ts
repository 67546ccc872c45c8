import { InputError } from '@radiograd/core';

export const QAM_ORDERS: readonly number[] = [4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096];

export interface Constellation {
  /** Pairs (I, Q) of odd integers. */
  readonly points: readonly (readonly [number, number])[];
  /** The mean of I² + Q². */
  readonly meanEnergy: number;
}

/** Whether the constellation is a square with its corners cut off, as those of 32, 128 and 512 points are. */
export function isCross(order: number): boolean {
  return order >= 32 && Math.log2(order) % 2 === 1;
}

/** The points of a grid of odd integers, centred on the origin. */
function grid(width: number, height: number): [number, number][] {
  const levels = (count: number): number[] => Array.from({ length: count }, (_, place) => 2 * place + 1 - count);
  return levels(width).flatMap((i) => levels(height).map((q): [number, number] => [i, q]));
}

function qamPoints(order: number): [number, number][] {
  if (order === 8) return grid(4, 2);
  if (!isCross(order)) return grid(Math.sqrt(order), Math.sqrt(order));
  // A cross is a square of 6 x 6 equal blocks without the four at its corners.
  const side = 6 * Math.sqrt(order / 32);
  return grid(side, side).filter(([i, q]) => Math.min(Math.abs(i), Math.abs(q)) < (2 * side) / 3);
}

const constellations = new Map<number, Constellation>();

export function qamConstellation(order: number): Constellation {
  let constellation = constellations.get(order);
  if (constellation) return constellation;
  if (!QAM_ORDERS.includes(order)) {
    throw new InputError(`There is no QAM constellation of order ${order}. Use one of ${QAM_ORDERS.join(', ')}.`);
  }
  const points = qamPoints(order);
  constellation = { points, meanEnergy: points.reduce((sum, [i, q]) => sum + i * i + q * q, 0) / order };
  constellations.set(order, constellation);
  return constellation;
}
