import { randomStream } from '@radiograd/core';
import { analyze, type GainAdvice, type GainOptions } from './advice.ts';
import { noisePower } from './converter.ts';
import { tailProbability } from './distribution.ts';
import { type PlanCarrier, powerOf } from './plan.ts';
import { type Sampler, samplerOf } from './sampler.ts';

/** A plan's signal at one converter and before the gain, for trying other levels than the advised one. */
export interface PlanSignal extends Sampler {
  readonly advice: GainAdvice;
  /** The probability of a magnitude above the level. */
  clipProbabilityAt(volts: number): number;
  /** The SQNR of a converter whose full scale stands at the level. */
  sqnrDbAt(volts: number, bits: number): number;
}

/** The distribution behind `adviseGain`, and samples at the phases and timings that it found to be the worst. */
export function signalOfPlan(plan: readonly PlanCarrier[], options: GainOptions = {}): PlanSignal {
  const { advice, sources, starts, distribution } = analyze(plan, options);
  return {
    ...samplerOf(sources, starts, randomStream(0, 'signal')),
    advice,
    clipProbabilityAt: (volts) => tailProbability(distribution, volts),
    sqnrDbAt: (volts, bits) => 10 * Math.log10(powerOf(sources) / noisePower(distribution, bits, volts)),
  };
}
