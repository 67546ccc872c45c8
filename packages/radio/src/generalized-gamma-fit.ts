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

/** The largest value of a sample that can be fitted. */
function checkedLargest(values: Float64Array): number {
  let largest = 0;
  for (let at = 0; at < values.length; at++) {
    const value = values[at];
    if (!(value > 0 && value < Infinity)) {
      throw new InputError(
        `Value ${at + 1} is ${value}, but a generalized gamma fit takes logarithms, so each value must be finite and above 0.`,
      );
    }
    if (value > largest) largest = value;
  }
  if (values.every((value) => value === largest)) {
    throw new InputError('A generalized gamma fit needs values that differ.');
  }
  return largest;
}

/**
 * The maximum-likelihood fit with b > 0. For a sample that ends abruptly the likelihood grows with b for ever, while
 * the distribution hardly changes; b is then 64.
 */
export function fitGeneralizedGamma(values: Float64Array): GeneralizedGamma {
  const largest = checkedLargest(values);
  const logs = values.map((value) => Math.log(value) - Math.log(largest));
  const meanLog = logs.reduce((sum, log) => sum + log) / values.length;
  return maximiseLikelihood({ largest, logs, shares: logs.map(() => 1 / values.length), meanLog });
}

const BINS = 1024;
const LOG_BIN_CENTRES = Float64Array.from({ length: BINS }, (_, bin) => Math.log((bin + 0.5) / BINS));

/**
 * The same fit from a histogram of 1,024 equal bins, at the cost of two passes over the values. It is for samples
 * that spread over the whole range from 0 to their largest value, as a signal's magnitudes do.
 */
export function fitGeneralizedGammaBinned(values: Float64Array): GeneralizedGamma {
  const largest = checkedLargest(values);
  const counts = new Int32Array(BINS + 1);
  // The mean logarithm comes from the values, since the first bins are too coarse for it. A logarithm is slow, so
  // one is taken of as long a product as will not underflow.
  let sumOfLogs = 0;
  let product = 1;
  const scale = 1 / largest;
  for (let at = 0; at < values.length; at++) {
    const x = values[at] * scale;
    counts[(x * BINS) | 0]++;
    if (product * x > 1e-300) {
      product *= x;
    } else {
      sumOfLogs += Math.log(product) + Math.log(x);
      product = 1;
    }
  }
  // The largest value lies on the last bin's upper edge.
  counts[BINS - 1] += counts[BINS];

  const shares = new Float64Array(BINS);
  for (let bin = 0; bin < BINS; bin++) shares[bin] = counts[bin] / values.length;
  const meanLog = (sumOfLogs + Math.log(product)) / values.length;
  return maximiseLikelihood({ largest, logs: LOG_BIN_CENTRES, shares, meanLog });
}
