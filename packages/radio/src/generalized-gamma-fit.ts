import { InputError } from '@radiograd/core';
import digamma from '@stdlib/math-base-special-digamma';
import type { GeneralizedGamma } from './generalized-gamma.ts';
import { findRoot } from './root.ts';

/** Over ln b. It starts near b = 2, the magnitude of a Gaussian signal. */
const SEARCH = { start: Math.log(2.5), step: 0.25, lowest: Math.log(1 / 16), highest: Math.log(64) };

/** What the likelihood needs of a sample, in units of its largest value so that no power overflows. */
interface Summary {
  readonly largest: number;
  /** The logarithms of the values, or of the centres of their bins. */
  readonly logs: Float64Array;
  /** The share of the sample at each of `logs`. */
  readonly shares: Float64Array;
  readonly meanLog: number;
}

/** For a given b, the likelihood equations of b and s fix k and s. That of k is then left with a residual. */
function solveGivenPower(
  { largest, logs, shares, meanLog }: Summary,
  b: number,
): GeneralizedGamma & { residual: number } {
  let meanPower = 0;
  let meanPowerTimesLog = 0;
  for (let at = 0; at < logs.length; at++) {
    const term = shares[at] * Math.exp(b * logs[at]);
    meanPower += term;
    meanPowerTimesLog += term * logs[at];
  }
  const k = 1 / (b * (meanPowerTimesLog / meanPower - meanLog));
  const s = largest * (meanPower / k) ** (1 / b);
  return { k, b, s, residual: Math.log(k) - digamma(k) - Math.log(meanPower) + b * meanLog };
}

function maximiseLikelihood(summary: Summary): GeneralizedGamma {
  const logB = findRoot((logB) => solveGivenPower(summary, Math.exp(logB)).residual, SEARCH);
  const { k, b, s } = solveGivenPower(summary, Math.exp(logB));
  if (logB > SEARCH.lowest && k > 0 && s > 0) return { k, b, s };
  throw new InputError(
    'No generalized gamma distribution with b above 1/16 fits these values: their tail is too long, or they hardly vary.',
  );
}

/** Also refuses a sample that has no spread to fit. */
function largestMagnitude(values: Float64Array): number {
  const length = values.length | 0;
  let largest = 0;
  for (let at = 0; at < length; at++) {
    const magnitude = Math.abs(values[at]);
    if (magnitude <= largest) continue;
    if (!Number.isFinite(magnitude)) throw new InputError(`Value ${at + 1} is ${values[at]}, but it must be finite.`);
    largest = magnitude;
  }
  if (values.some((value) => Math.abs(value) < largest)) return largest;
  throw new InputError('A generalized gamma fit needs values that differ in size.');
}

/**
 * The maximum-likelihood fit with b > 0. For a sample that ends abruptly the likelihood grows with b for ever, while
 * the distribution hardly changes; b is then 64.
 */
export function fitGeneralizedGamma(values: Float64Array): GeneralizedGamma {
  const bad = values.findIndex((value) => !(value > 0 && value < Infinity));
  if (bad >= 0) {
    throw new InputError(
      `Value ${bad + 1} is ${values[bad]}, but a generalized gamma fit takes logarithms, so each value must be finite and above 0.`,
    );
  }
  const largest = largestMagnitude(values);
  const logs = values.map((value) => Math.log(value) - Math.log(largest));
  const meanLog = logs.reduce((sum, log) => sum + log) / values.length;
  return maximiseLikelihood({ largest, logs, shares: logs.map(() => 1 / values.length), meanLog });
}

const BINS = 1024;
const LOG_BIN_CENTRES = Float64Array.from({ length: BINS }, (_, bin) => Math.log((bin + 0.5) / BINS));

/** A signal may pass through exactly 0, which has no logarithm. */
const SMALLEST_VOLTS = 1e-12;

/** The same fit to the magnitudes of a signal in volts, made fast by a histogram of 1,024 equal bins. */
export function fitSignalMagnitudes(signal: Float64Array): GeneralizedGamma {
  const largest = largestMagnitude(signal);
  if (largest < 1e3 * SMALLEST_VOLTS) throw new InputError(`A signal that peaks at ${largest} V is too weak to fit.`);
  const length = signal.length | 0;
  const counts = new Int32Array(BINS + 1);
  // The mean logarithm comes from the samples, since the first bins are too coarse for it. A logarithm is slow, so
  // one is taken of as long a product as will not underflow.
  let sumOfLogs = 0;
  let product = 1;
  const scale = 1 / largest;
  for (let at = 0; at < length; at++) {
    const x = Math.max(Math.abs(signal[at]), SMALLEST_VOLTS) * scale;
    counts[(x * BINS) | 0]++;
    if (product * x > 1e-300) {
      product *= x;
    } else {
      sumOfLogs += Math.log(product) + Math.log(x);
      product = 1;
    }
  }
  // The largest magnitude lies on the last bin's upper edge.
  counts[BINS - 1] += counts[BINS];

  const shares = new Float64Array(BINS);
  for (let bin = 0; bin < BINS; bin++) shares[bin] = counts[bin] / length;
  const meanLog = (sumOfLogs + Math.log(product)) / length;
  return maximiseLikelihood({ largest, logs: LOG_BIN_CENTRES, shares, meanLog });
}
