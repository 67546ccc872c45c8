import { InputError } from '@radiograd/core';
import FFT from 'fft.js';

export interface SpectrumOptions {
  readonly sampleRateHz: number;
  /** The signal is complex, and its numbers are I, Q, I, Q and so on. */
  readonly iq?: boolean;
  /** A power of two. A longer segment resolves more and averages less. It is halved until the signal holds one. */
  readonly segmentSamples?: number;
}

export interface Spectrum {
  /** Rising from 0 for a real signal, and from minus half the sample rate for a complex one. */
  readonly frequencyHz: Float64Array;
  /** Power per hertz, whose integral is the signal's mean square. */
  readonly density: Float64Array;
}

/** The Hann window, scaled so that its squares add up to 1. */
function hannWindow(length: number): Float64Array {
  const shape = Float64Array.from({ length }, (_, at) => Math.sin((Math.PI * at) / length) ** 2);
  const norm = Math.sqrt(shape.reduce((sum, value) => sum + value * value, 0));
  return shape.map((value) => value / norm);
}

/** The squared transform of each windowed segment, averaged over segments that overlap by half. */
function meanPeriodogram(signal: ArrayLike<number>, numbersPerSample: number, length: number): Float64Array {
  const fft = new FFT(length);
  const window = hannWindow(length);
  const segment = new Float64Array(2 * length);
  const transformed = new Float64Array(2 * length);
  const power = new Float64Array(length);
  const segments = Math.floor(signal.length / numbersPerSample / (length / 2)) - 1;
  for (let index = 0; index < segments; index++) {
    for (let at = 0; at < length; at++) {
      const first = ((index * length) / 2 + at) * numbersPerSample;
      for (let part = 0; part < numbersPerSample; part++) segment[2 * at + part] = window[at] * signal[first + part];
    }
    fft.transform(transformed, segment);
    for (let bin = 0; bin < length; bin++) power[bin] += transformed[2 * bin] ** 2 + transformed[2 * bin + 1] ** 2;
  }
  return power.map((sum) => sum / segments);
}

/** Welch's estimate of the power spectral density. The mean stays in, so a DC offset shows. */
export function powerSpectrum(
  signal: ArrayLike<number>,
  { sampleRateHz, iq = false, segmentSamples = 1024 }: SpectrumOptions,
): Spectrum {
  const numbersPerSample = iq ? 2 : 1;
  const samples = signal.length / numbersPerSample;
  if (!Number.isInteger(samples)) throw new InputError('An I/Q signal needs an even count of numbers.');
  if (samples < 2) throw new InputError(`A spectrum needs 2 samples or more, but the signal has ${samples}.`);
  if (!(sampleRateHz > 0)) throw new InputError(`The sample rate is ${sampleRateHz} Hz, but it must be above 0.`);
  if (!(segmentSamples >= 2 && Number.isInteger(Math.log2(segmentSamples)))) {
    throw new InputError(`A segment has ${segmentSamples} samples, but it needs a power of two, such as 1024.`);
  }

  const length = Math.min(segmentSamples, 2 ** Math.floor(Math.log2(samples)));
  const power = meanPeriodogram(signal, numbersPerSample, length);
  const half = length / 2;
  const bins = Float64Array.from({ length: iq ? length : half + 1 }, (_, at) => (iq ? at - half : at));
  // A real signal's negative frequencies mirror its positive ones, and are added to them.
  const sides = (bin: number): number => (iq || bin === 0 || bin === half ? 1 : 2);
  return {
    frequencyHz: bins.map((bin) => (bin * sampleRateHz) / length),
    density: bins.map((bin) => (sides(bin) * power[(bin + length) % length]) / sampleRateHz),
  };
}
