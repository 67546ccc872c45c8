import { InputError } from '@radiograd/core';

const BINS = 100;

/** Equal bins from 0 to the largest magnitude, in units of the signal's RMS so that signals can be compared. */
export interface Histogram {
  readonly rms: number;
  readonly centres: Float64Array;
  readonly densities: Float64Array;
}

export function magnitudeHistogram(signal: Float64Array): Histogram {
  const length = signal.length | 0;
  let largest = 0;
  let sumOfSquares = 0;
  for (let at = 0; at < length; at++) {
    const magnitude = Math.abs(signal[at]);
    if (magnitude > largest) largest = magnitude;
    sumOfSquares += magnitude * magnitude;
  }
  const rms = Math.sqrt(sumOfSquares / length);
  if (!(rms > 0 && rms < Infinity)) {
    throw new InputError(`The signal's RMS is ${rms}. A fit needs finite values that are not all 0.`);
  }

  const counts = new Int32Array(BINS);
  const binsPerUnit = BINS / largest;
  for (let at = 0; at < length; at++) counts[Math.min((Math.abs(signal[at]) * binsPerUnit) | 0, BINS - 1)]++;
  const width = largest / rms / BINS;
  return {
    rms,
    centres: Float64Array.from(counts, (_, bin) => (bin + 0.5) * width),
    densities: Float64Array.from(counts, (count) => count / length / width),
  };
}
