// Composite signals outside the dataset, and what their magnitudes come to.
import { createMatrix, type Matrix, randomStream, rowOf } from '@radiograd/core';
import {
  type DacGainRecipe,
  drawPlan,
  FEATURE_NAMES,
  type PlannedCarrier,
  SAMPLING,
  toCarrier,
  writeFeatures,
} from '@radiograd/datasets';
import { type GeneralizedGamma, generalizedGamma, simulateComposite } from '@radiograd/radio';

/** A plan that no network has met. Each purpose has its own series of them. */
export function freshPlan(recipe: DacGainRecipe, purpose: string, index: number): PlannedCarrier[] {
  return drawPlan({ ...recipe, seed: randomStream(recipe.seed, purpose).integer(2 ** 31) }, index);
}

/** The ten carriers that Figures 4 and 5 both show. */
export const figurePlan = (recipe: DacGainRecipe): PlannedCarrier[] =>
  freshPlan({ ...recipe, carriers: [10, 10] }, 'figures', 0);

/** Fills `signal` with the plan's composite. `index` tells one simulation's random symbols from another's. */
export function simulatePlan(
  signal: Float64Array,
  plan: readonly PlannedCarrier[],
  { seed, index, stride = SAMPLING.stride }: { seed: number; index: number; stride?: number },
): Float64Array {
  const random = randomStream(seed, 'fresh signal', index);
  return simulateComposite(signal, plan.map(toCarrier), { ...SAMPLING, stride }, random);
}

export function featuresOf(plans: readonly (readonly PlannedCarrier[])[]): Matrix {
  const features = createMatrix(plans.length, FEATURE_NAMES.length);
  for (const [row, plan] of plans.entries()) writeFeatures(rowOf(features, row), plan);
  return features;
}

/** A network's linear outputs can be negative, and then they describe no distribution. */
export function distributionOf([k, b, s]: Float64Array): GeneralizedGamma | undefined {
  return k > 0 && b > 0 && s > 0 ? { k, b, s } : undefined;
}

export function estimatedLevel(labels: Float64Array, probability: number): number {
  const distribution = distributionOf(labels);
  return distribution ? generalizedGamma.quantile(distribution, probability) : Number.NaN;
}

/** A bin is then under 0.001 dB wide at the levels of interest, and counting is far quicker than sorting. */
const BINS = 2 ** 16;

export interface Magnitudes {
  readonly largest: number;
  cdf(volts: number): number;
  quantile(probability: number): number;
}

export function magnitudesOf(signal: Float64Array): Magnitudes {
  let largest = 0;
  for (let at = 0; at < signal.length; at++) largest = Math.max(largest, Math.abs(signal[at]));
  const binVolts = largest / (BINS - 1);
  const upTo = new Float64Array(BINS);
  for (let at = 0; at < signal.length; at++) upTo[Math.round(Math.abs(signal[at]) / binVolts)]++;
  for (let bin = 1; bin < BINS; bin++) upTo[bin] += upTo[bin - 1];
  return {
    largest,
    cdf: (volts) => upTo[Math.min(BINS - 1, Math.round(volts / binVolts))] / signal.length,
    quantile: (probability) => binVolts * upTo.findIndex((count) => count >= probability * signal.length),
  };
}
