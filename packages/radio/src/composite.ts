import { InputError, type Random } from '@radiograd/core';
import { type Carrier, checkCarriers, unscaledPowerDb } from './carrier.ts';
import { type CompositeKernel, createCompositeKernel, FIXED_POINT_ONE } from './composite-kernel.ts';
import { TIMING_PHASES } from './pulse.ts';
import { digitCount, SYMBOLS_PER_WORD, writeSymbols } from './symbols.ts';

export interface Sampling {
  readonly sampleRateHz: number;
  /** Every `stride`-th sample is kept. Samples far apart have the same distribution and are less correlated. */
  readonly stride: number;
}

/** The last one is kept, since a dataset simulates many signals of one length. */
let kernel: CompositeKernel | undefined;

function addCarrier(
  { sum, words, addBlock }: CompositeKernel,
  carrier: Carrier,
  { sampleRateHz, stride }: Sampling,
  random: Random,
): void {
  const { order, symbolRateHz, powerDb, frequencyHz } = carrier;
  const startAngle = 2 * Math.PI * random.uniform();
  const startTime = random.uniform();
  const symbols = { order, key: random.integer(2 ** 32) | 0 };

  const digits = digitCount(order);
  const amplitude = 10 ** ((powerDb - unscaledPowerDb(order)) / 20) / FIXED_POINT_ONE;
  const timeStep = (stride * symbolRateHz) / sampleRateHz;
  const angleStep = 2 * Math.PI * (((stride * frequencyHz) / sampleRateHz) % 1);
  const [stepCos, stepSin] = [Math.cos(angleStep), Math.sin(angleStep)];
  // Two rows hold a word's worth of new symbols. A block starts and ends inside such a pair, and one row follows it.
  const symbolsThatFit = (Math.floor(words.length / (2 * digits)) - 3) * SYMBOLS_PER_WORD;
  const blockLength = Math.min(Math.ceil(symbolsThatFit / timeStep), sum.length);

  for (let first = 0; first < sum.length; first += blockLength) {
    const end = Math.min(first + blockLength, sum.length);
    const streamTime = startTime + first * timeStep;
    const time = streamTime % SYMBOLS_PER_WORD;
    const wordCount = Math.floor((time + (end - first - 1) * timeStep) / SYMBOLS_PER_WORD) + 1;
    writeSymbols(words, symbols, Math.floor(streamTime / SYMBOLS_PER_WORD), wordCount);
    const angle = startAngle + first * angleStep;
    const [cos, sin] = [amplitude * Math.cos(angle), amplitude * Math.sin(angle)];
    addBlock[digits](first, end, time * TIMING_PHASES, cos, sin, timeStep * TIMING_PHASES, stepCos, stepSin);
  }
}

/**
 * Fills `signal` with the sum of the carriers, in volts, and returns it. Each carrier gets a random phase, a
 * random symbol timing and independent, equiprobable symbols. There is no start-up transient.
 */
export function simulateComposite(
  signal: Float64Array,
  carriers: readonly Carrier[],
  sampling: Sampling,
  random: Random,
): Float64Array {
  const { sampleRateHz, stride } = sampling;
  if (!(Number.isFinite(sampleRateHz) && sampleRateHz > 0)) {
    throw new InputError(`The sample rate is ${sampleRateHz} Hz, but it must be a number above 0.`);
  }
  if (!(Number.isSafeInteger(stride) && stride >= 1)) {
    throw new InputError(`The stride is ${stride}, but it must be a whole number, at least 1.`);
  }
  checkCarriers(carriers, sampleRateHz);

  if (kernel?.sum.length !== signal.length) kernel = createCompositeKernel(signal.length);
  kernel.sum.fill(0);
  for (const carrier of carriers) addCarrier(kernel, carrier, sampling, random);
  signal.set(kernel.sum);
  return signal;
}
