import { mapValues } from '../imbalance.ts';

/** Sums of I², Q² and IQ. */
export interface Products {
  readonly ii: number;
  readonly qq: number;
  readonly iq: number;
}

export interface Moments extends Products {
  readonly count: number;
  readonly i: number;
  readonly q: number;
}

/** `x + factor y`, field by field. */
export function combined<Sums extends Products>(x: Sums, y: Sums, factor: number = 1): Sums {
  return mapValues(x, (key) => (x[key] as number) + factor * (y[key] as number));
}

export const totalOf = <Sums extends Products>(parts: readonly Sums[]): Sums => parts.reduce((x, y) => combined(x, y));

export const powerOf = ({ ii, qq }: Products): number => ii + qq;

/** The sum of the samples' squared distances from a point. */
export function energyAbout([pointI, pointQ]: readonly number[], moments: Moments): number {
  const { count, i, q } = moments;
  return powerOf(moments) - 2 * (pointI * i + pointQ * q) + count * (pointI * pointI + pointQ * pointQ);
}

/** The products of the values less their mean, divided by their count. */
export function covarianceOf({ count, i, q, ii, qq, iq }: Moments): Products {
  const [meanI, meanQ] = [i / count, q / count];
  return { ii: ii / count - meanI * meanI, qq: qq / count - meanQ * meanQ, iq: iq / count - meanI * meanQ };
}

/** The delete-one jackknife: the variance of an estimate, from its values with each block left out in turn. */
export function jackknifeVariance(estimates: readonly number[]): number {
  const { length } = estimates;
  const mean = estimates.reduce((sum, value) => sum + value) / length;
  const variance = (estimates.reduce((sum, value) => sum + (value - mean) ** 2, 0) * (length - 1)) / length;
  // NaN means that all of the signal lies in one block, which says nothing of the spread.
  return Number.isNaN(variance) ? Infinity : variance;
}

/** The total, less each part in turn. */
export function leavingEachOut<Sums extends Products>(parts: readonly Sums[]): Sums[] {
  const total = totalOf(parts);
  return parts.map((part) => combined(total, part, -1));
}
