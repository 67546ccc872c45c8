import { randomStream, trackProgress, type Watch, yieldToEvents } from '@radiograd/core';
import { type Analysis, analyze, type GainOptions } from './advice.ts';
import { convert } from './converter.ts';
import { levelExceeded } from './distribution.ts';
import { isTone, type PlanCarrier } from './plan.ts';
import { samplerOf } from './sampler.ts';
import { sumOf } from './waveform.ts';

export interface GainCheck {
  readonly samples: number;
  /** How many of them exceeded the advised level. */
  readonly clipped: number;
  /** Where the levels are compared: the advised one, unless it is too rare for so few samples. */
  readonly clipProbability: number;
  /** The simulated level, and its 95% confidence interval. */
  readonly peakVolts: number;
  readonly intervalVolts: readonly [low: number, high: number];
  /** The analytic level, and how far above the simulated one it is. */
  readonly analyticVolts: number;
  readonly errorDb: number;
  /** With `bits`: measured through such a converter. */
  readonly sqnrDb?: number;
}

type SimulationOptions = GainOptions & Watch & { readonly seed?: number };

/** Enough samples above the level to place it within about 0.03 dB, and the fewest that are worth a comparison. */
const WANTED_EXCESSES = 1000;
const FEWEST_EXCESSES = 100;
const FEWEST_SAMPLES = 2 ** 20;
/** In symbols drawn, which is a few seconds' work. A sample of a carrier costs about 4 more. */
const MOST_WORK = 1.2e9;
const BLOCK = 2048;
const BINS = 2 ** 16;
const YIELD_MS = 50;

/** The level with this many samples above it, from a histogram. */
function levelBelow(counts: Uint32Array, binVolts: number, excesses: number): number {
  let [bin, above] = [counts.length, 0];
  while (above <= excesses && bin > 0) above += counts[--bin];
  return (bin + 0.5) * binVolts;
}

/** Checks `adviseGain` against samples of the signal, at the phases and timings that it found to be the worst. */
export async function simulateGain(plan: readonly PlanCarrier[], options: SimulationOptions = {}): Promise<GainCheck> {
  return simulateAnalysis(analyze(plan, options), options);
}

/** The same, for a plan that was already analysed with these options. */
export async function simulateAnalysis(
  { advice, sources, starts, distribution }: Analysis,
  { bits, seed = 0, signal, onProgress }: SimulationOptions,
): Promise<GainCheck> {
  const { draw } = samplerOf(sources, starts, randomStream(seed, 'gain check'));

  const workPerSample = 8 + sumOf(sources, (source) => 4 + (isTone(source) ? 1 : source.waveform.pulse.spanSymbols));
  const wanted = Math.max(WANTED_EXCESSES / advice.clipProbability, FEWEST_SAMPLES);
  const samples = BLOCK * Math.ceil(Math.min(wanted, MOST_WORK / workPerSample) / BLOCK);
  const report = trackProgress('simulating', samples, onProgress);

  const binVolts = (2 * advice.peakVolts) / BINS;
  const counts = new Uint32Array(BINS);
  const block = new Float64Array(BLOCK);
  let [clipped, signalEnergy, noiseEnergy, yieldedAt] = [0, 0, 0, performance.now()];
  for (let done = 0; done < samples; done += BLOCK) {
    draw(block);
    for (const volts of block) {
      counts[Math.min(Math.floor(Math.abs(volts) / binVolts), BINS - 1)]++;
      const share = volts / advice.peakVolts;
      // A tone that just touches full scale does not clip, whatever its last binary digit.
      if (Math.abs(share) > 1 + 1e-12) clipped++;
      if (!bits) continue;
      signalEnergy += share * share;
      noiseEnergy += (share - convert(share, bits)) ** 2;
    }
    if (performance.now() - yieldedAt < YIELD_MS) continue;
    report(done + BLOCK);
    await yieldToEvents();
    signal?.throwIfAborted();
    yieldedAt = performance.now();
  }

  const clipProbability = Math.max(advice.clipProbability, FEWEST_EXCESSES / samples);
  const excesses = clipProbability * samples;
  // The number of samples above the true level is binomial.
  const margin = 1.96 * Math.sqrt(excesses * (1 - clipProbability));
  const [low, peakVolts, high] = [margin, 0, -margin].map((more) => levelBelow(counts, binVolts, excesses + more));
  const analyticVolts = levelExceeded(distribution, clipProbability);
  return {
    samples,
    clipped,
    clipProbability,
    peakVolts,
    intervalVolts: [low - binVolts / 2, high + binVolts / 2],
    analyticVolts,
    errorDb: 20 * Math.log10(analyticVolts / peakVolts),
    ...(bits && { sqnrDb: 10 * Math.log10(signalEnergy / noiseEnergy) }),
  };
}
