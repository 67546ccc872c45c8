/**
 * The estimate takes the signal to be proper: E[x²] = 0, so that its I and Q are alike and uncorrelated. A true
 * imbalance is the same at every frequency, and an improper signal is not. So after the correction, every band should
 * be equally free of its image.
 */
import { decibelsOf } from '../imbalance.ts';
import type { Correction } from './correction.ts';
import { jackknifeVariance, leavingEachOut, type Products, powerOf, totalOf } from './moments.ts';

/** The statistic is about chi-squared with 14 degrees of freedom, which passes this once in 24,000 times. */
export const PROPERNESS_LIMIT = 45;

/**
 * No real receiver is quite the same at every frequency, and a long enough recording shows it. The bands' disagreement
 * is harmless if the correction leaves each of them this much image rejection.
 */
export const ENOUGH_REJECTION_DB = 40;

export interface Properness {
  /** How far the bands disagree, in units of their own spread over the blocks. */
  readonly statistic: number;
  /** The image rejection that the correction leaves in the worst band, the band's own noise included. */
  readonly worstBandRejectionDb: number;
}

/** E[x²] / E[|x|²] of the corrected signal, as [re, im]. */
function circularity({ ii, qq, iq }: Products, [, [fromI, fromQ]]: Correction): number[] {
  const correctedQq = fromI * fromI * ii + 2 * fromI * fromQ * iq + fromQ * fromQ * qq;
  const correctedIq = fromI * ii + fromQ * iq;
  return [(ii - correctedQq) / (ii + correctedQq), (2 * correctedIq) / (ii + correctedQq)];
}

/** Up to `floorPower` of each band may be rounding noise or the window's leakage, which never met the imbalance. */
export function propernessOf(
  bands: readonly (readonly Products[])[],
  correction: Correction,
  floorPower: number,
): Properness {
  const measured = bands
    .map((blocks) => {
      const total = totalOf(blocks);
      const others = leavingEachOut(blocks).map((sums) => circularity(sums, correction));
      const spread = jackknifeVariance(others.map(([re]) => re)) + jackknifeVariance(others.map(([, im]) => im));
      const floor = floorPower / powerOf(total);
      return { kappa: circularity(total, correction), floor, weight: 1 / (spread + floor ** 2) };
    })
    .filter(({ weight }) => weight > 0);
  const weightedSum = (term: (kappa: number[]) => number): number =>
    measured.reduce((sum, { kappa, weight }) => sum + weight * term(kappa), 0);
  const [meanRe, meanIm] = [0, 1].map((part) => weightedSum((kappa) => kappa[part]) / weightedSum(() => 1));
  // An image with a small share e of the signal's amplitude makes a circularity of 2e.
  const worstImage = Math.max(0, ...measured.map(({ kappa, floor }) => Math.hypot(...kappa) - floor)) / 2;
  return {
    statistic: 2 * weightedSum(([re, im]) => (re - meanRe) ** 2 + (im - meanIm) ** 2),
    worstBandRejectionDb: -decibelsOf(worstImage ** 2),
  };
}
