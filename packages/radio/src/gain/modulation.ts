import { isCross, QAM_ORDERS, qamConstellation } from '../constellation.ts';

export type Point = readonly [i: number, q: number];

export interface Modulation {
  /** `tone`, `BPSK`, `QPSK`, `8PSK`, `8QAM`, `16QAM` and so on. */
  readonly name: string;
  /** The number of points in the constellation. */
  readonly order: number;
  /** How many times the constellation falls on itself in one turn. */
  readonly symmetry: number;
  /**
   * A symbol, of mean energy 1, is a sum of independent parts. Each part is one of its points, with either sign.
   * Characteristic functions multiply over the parts, so 4096-QAM costs 12 cosines and not 2,048.
   */
  readonly parts: readonly (readonly Point[])[];
}

/** An odd integer is a binary number whose digits are -1 and +1, so a square of them has a part for each digit. */
function squareParts(side: number): Point[][] {
  const parts: Point[][] = [];
  for (let digit = 1; digit < side; digit *= 2) parts.push([[digit, 0]], [[0, digit]]);
  return parts;
}

function qamParts(order: number): Point[][] {
  if (order === 8) return [...squareParts(2), [[2, 0]]];
  if (!isCross(order)) return squareParts(Math.sqrt(order));
  // A larger cross is the 32-point one with a small square in place of each point.
  const side = Math.sqrt(order / 32);
  const halfCross = qamConstellation(32).points.filter(([i]) => i > 0);
  return [...squareParts(side), halfCross.map(([i, q]) => [side * i, side * q])];
}

function qam(order: number): Modulation {
  const parts = qamParts(order);
  const meanEnergy = (part: Point[]): number => part.reduce((sum, [i, q]) => sum + i * i + q * q, 0) / part.length;
  const scale = 1 / Math.sqrt(parts.reduce((sum, part) => sum + meanEnergy(part), 0));
  return {
    name: order === 4 ? 'QPSK' : `${order}QAM`,
    order,
    symmetry: order === 8 ? 2 : 4,
    parts: parts.map((part) => part.map(([i, q]) => [scale * i, scale * q])),
  };
}

function psk(name: string, order: number): Modulation {
  const angles = Array.from({ length: order / 2 }, (_, place) => (2 * Math.PI * place) / order);
  return { name, order, symmetry: order, parts: [angles.map((angle) => [Math.cos(angle), Math.sin(angle)])] };
}

/** At a phase that takes all values, a tone has the distribution of BPSK with one endless symbol. */
export const TONE: Modulation = { ...psk('tone', 2), order: 1 };

const BPSK = psk('BPSK', 2);
const PSK8 = psk('8PSK', 8);

/** All the points, as the sums of the parts. */
export function pointsOf({ parts }: Modulation): Point[] {
  let points: Point[] = [[0, 0]];
  for (const part of parts) {
    const signed = part.flatMap(([i, q]): Point[] => [
      [i, q],
      [-i, -q],
    ]);
    points = points.flatMap((point) => signed.map(([i, q]): Point => [point[0] + i, point[1] + q]));
  }
  return points;
}

/** By name, in small letters with nothing between them. */
const modulations = new Map<string, Modulation>([
  ...['tone', 'cw', '1'].map((name) => [name, TONE] as const),
  ...['bpsk', '2psk', '2'].map((name) => [name, BPSK] as const),
  ['8psk', PSK8],
  ...QAM_ORDERS.map(qam).flatMap((modulation) => {
    const { order } = modulation;
    const names = [`${order}`, `${order}qam`, ...(order === 4 ? ['qpsk', '4psk'] : [])];
    return names.map((name) => [name, modulation] as const);
  }),
]);

/** Takes `16`, `16QAM`, `qam-16`, `qpsk`, `8-PSK`, `tone` and the like. A bare 8 is the rectangular 8-QAM. */
export function findModulation(order: number | string): Modulation | undefined {
  const name = String(order)
    .toLowerCase()
    .trim()
    .replace(/(?<=[a-z])[\s_\p{Pd}]+|[\s_\p{Pd}]+(?=[a-z])/gu, '')
    .replace(/^(qam|psk)(\d+)$/, '$2$1')
    .replace(/\.0+$/, '');
  return modulations.get(name);
}
