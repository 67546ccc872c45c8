import { type Analysis, analyze, type GainOptions } from './advice.ts';
import { levelExceeded, tailProbability } from './distribution.ts';
import type { PlanCarrier } from './plan.ts';

/** A CCDF: the probability that the magnitude at a converter exceeds each level. */
export interface ClippingCurve {
  readonly volts: readonly number[];
  readonly probabilities: readonly number[];
}

const POINTS = 400;

/** The CCDF behind `adviseGain`, from the median to a little past the advised level. */
export function clippingCurve(plan: readonly PlanCarrier[], options: GainOptions = {}): ClippingCurve {
  return curveOf(analyze(plan, options));
}

export function curveOf({ distribution, rarest }: Analysis): ClippingCurve {
  const least = rarest / 20;
  const [first, last] = [0.5, least].map((probability) => levelExceeded(distribution, probability));
  const volts = Array.from({ length: POINTS }, (_, point) => first + ((last - first) * point) / (POINTS - 1));
  return { volts, probabilities: volts.map((level) => Math.max(tailProbability(distribution, level), least)) };
}
