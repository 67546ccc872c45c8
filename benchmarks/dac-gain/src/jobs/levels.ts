import { fitSignalMagnitudes } from '@radiograd/radio';
import type { StudyData } from '../data.ts';
import { freshPlan, magnitudesOf, simulatePlan } from '../signals.ts';

export const PROBABILITIES: readonly number[] = [0.95, 0.99, 0.999, 0.9999];

/** A long simulation of one fresh plan. */
export interface LevelsJob {
  readonly kind: 'levels';
  readonly plan: number;
  readonly samples: number;
}

export type LevelsResult = {
  /** The magnitude's quantile at each of `PROBABILITIES`, in volts. */
  readonly levels: Float64Array;
  /** The k, b and s that fit it best. */
  readonly labels: Float64Array;
};

export function simulateLevels({ plan, samples }: LevelsJob, { recipe, seed }: StudyData): LevelsResult {
  const signal = simulatePlan(new Float64Array(samples), freshPlan(recipe, 'levels', plan), { seed, index: plan });
  const { k, b, s } = fitSignalMagnitudes(signal);
  return { levels: Float64Array.from(PROBABILITIES, magnitudesOf(signal).quantile), labels: Float64Array.of(k, b, s) };
}
