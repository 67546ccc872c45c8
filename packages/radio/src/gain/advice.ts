import { InputError } from '@radiograd/core';
import { bestFullScale, noisePower, usualClipProbability } from './converter.ts';
import { type Distribution, levelExceeded, tailProbability } from './distribution.ts';
import { type PlanCarrier, powerOf, type Source, toSources } from './plan.ts';
import { type Case, type Treatment, worstCase } from './worst-case.ts';

export interface GainOptions {
  /** The share of a converter's samples that may clip. By default 1e-4, or with `bits` the one with the best SQNR. */
  readonly clipProbability?: number;
  /** The converter spans plus and minus this. By default 1. */
  readonly rangeVolts?: number;
  readonly bits?: number;
  /** By default 2,048,000. */
  readonly sampleRateHz?: number;
  /** Whether the output is an I/Q pair, with a converter for each rail. By default it is one real signal. */
  readonly iq?: boolean;
}

export interface GainAdvice {
  /** Before the gain. For an I/Q pair, that of I² + Q². */
  readonly rmsVolts: number;
  /** Before the gain: the level that the magnitude at a converter exceeds with the clip probability. */
  readonly peakVolts: number;
  /** The factor that takes `peakVolts` to the converter's range. */
  readonly gain: number;
  readonly gainDb: number;
  /** `peakVolts` over `rmsVolts`. */
  readonly backoffDb: number;
  readonly clipProbability: number;
  /** With `bits`: the signal's power over that of the error from rounding and clipping. */
  readonly sqnrDb?: number;
  readonly sampleRateHz: number;
  readonly treatment: Treatment;
  /** The carriers, numbered from 1, whose phase or whose symbol timing was taken at its worst. */
  readonly lockedPhases: readonly number[];
  readonly lockedTimings: readonly number[];
}

/** The advice and what it came from. */
export interface Analysis extends Case {
  readonly advice: GainAdvice;
  readonly sources: readonly Source[];
  /** The probability down to which the distribution is accurate. */
  readonly rarest: number;
}

const DEFAULT_CLIP_PROBABILITY = 1e-4;
const DEFAULT_SAMPLE_RATE_HZ = 2_048_000;
/** The series' rounding errors are about 1e-13, which sets both of these. */
const LEAST_CLIP_PROBABILITY = 1e-11;
const MOST_BITS = 20;

function checkOptions({ clipProbability, rangeVolts, bits, sampleRateHz }: GainOptions): void {
  function check(name: string, value: number | undefined, rule: string, holds: (value: number) => boolean): void {
    if (value === undefined || (Number.isFinite(value) && holds(value))) return;
    throw new InputError(`The ${name} is ${value}. Give ${rule}.`);
  }
  check(
    'clip probability',
    clipProbability,
    `the share of samples that may clip, from ${LEAST_CLIP_PROBABILITY} to 0.1`,
    (share) => share >= LEAST_CLIP_PROBABILITY && share <= 0.1,
  );
  check('range', rangeVolts, 'a number of volts above 0', (volts) => volts > 0);
  check('sample rate', sampleRateHz, 'a number of hertz above 0', (hz) => hz > 0);
  const isWidth = (count: number): boolean => Number.isInteger(count) && count >= 2 && count <= MOST_BITS;
  check('number of bits', bits, `a whole number from 2 to ${MOST_BITS}`, isWidth);
}

export function analyze(plan: readonly PlanCarrier[], options: GainOptions): Analysis {
  checkOptions(options);
  const { bits, rangeVolts = 1, sampleRateHz = DEFAULT_SAMPLE_RATE_HZ, iq = false } = options;
  const sources = toSources(plan, { sampleRateHz, iq });

  const seeksBestSqnr = bits !== undefined && options.clipProbability === undefined;
  const rarest = seeksBestSqnr ? usualClipProbability(bits) : (options.clipProbability ?? DEFAULT_CLIP_PROBABILITY);
  const levelIn = (each: Distribution): number =>
    seeksBestSqnr ? bestFullScale(each, bits) : levelExceeded(each, rarest);
  const found = worstCase(sources, rarest, seeksBestSqnr ? (each) => noisePower(each, bits, levelIn(each)) : levelIn);
  const peakVolts = levelIn(found.distribution);

  const railPower = powerOf(sources);
  const rmsVolts = Math.sqrt(iq ? 2 * railPower : railPower);
  const locked = (kind: string): number[] =>
    [...found.starts.keys()].flatMap((dial) => (dial.kind === kind ? dial.carrier + 1 : [])).sort((a, b) => a - b);
  const advice: GainAdvice = {
    rmsVolts,
    peakVolts,
    gain: rangeVolts / peakVolts,
    gainDb: 20 * Math.log10(rangeVolts / peakVolts),
    backoffDb: 20 * Math.log10(peakVolts / rmsVolts),
    clipProbability: seeksBestSqnr ? tailProbability(found.distribution, peakVolts) : rarest,
    ...(bits && { sqnrDb: 10 * Math.log10(railPower / noisePower(found.distribution, bits, peakVolts)) }),
    sampleRateHz,
    treatment: found.treatment,
    lockedPhases: locked('phase'),
    lockedTimings: locked('timing'),
  };
  return { ...found, advice, sources, rarest };
}

/** The gain that fits the sum of a plan's carriers into a converter, from their characteristic functions. */
export function adviseGain(plan: readonly PlanCarrier[], options: GainOptions = {}): GainAdvice {
  return analyze(plan, options).advice;
}
