import { InputError, type Random } from '@radiograd/core';
import { type Carrier, checkCarriers, unscaledPowerDb } from './carrier.ts';
import { pulseTaps, SPAN_SYMBOLS, TIMING_PHASES } from './pulse.ts';
import { digitCount, SYMBOLS_PER_WORD, writeSymbols } from './symbols.ts';

export interface Sampling {
  readonly sampleRateHz: number;
  /** Every `stride`-th sample is kept. Samples far apart have the same distribution and are less correlated. */
  readonly stride: number;
}

const PATTERNS = 2 ** SPAN_SYMBOLS;
/** The integer that stands for 1 in the table. The largest symbol, 63, through the filter still fits in 32 bits. */
const FIXED_POINT_ONE = 2 ** 24;

/**
 * `[phase * PATTERNS + pattern]` is the pulse filter's output for the eight inputs of ±1 that the pattern's bits
 * spell. The filter is linear, so its output for QAM symbols takes one look-up for each of their digits
 * (distributed arithmetic).
 */
const filterOutputs = new Int32Array(TIMING_PHASES * PATTERNS);
let hasFilterOutputs = false;

function tabulateFilterOutputs(): void {
  pulseTaps.forEach((taps, phase) => {
    for (let pattern = 0; pattern < PATTERNS; pattern++) {
      let sum = 0;
      for (let j = 0; j < SPAN_SYMBOLS; j++) sum += (pattern >> j) & 1 ? taps[j] : -taps[j];
      filterOutputs[phase * PATTERNS + pattern] = Math.round(sum * FIXED_POINT_ONE);
    }
  });
  hasFilterOutputs = true;
}

/** The symbols of the block of samples in hand. */
const symbolWords = new Int32Array(4096);

/** A carrier during one block of samples. Each step is from one kept sample to the next. */
interface Wave {
  readonly digits: number;
  readonly volts: number;
  /** In symbols, from the first one in `symbolWords`. */
  readonly time: number;
  readonly timeStep: number;
  readonly angle: number;
  /** The cosine and sine of the angle's step. Given as plain numbers, V8 would recompute them for every sample. */
  readonly rotation: Float64Array;
}

/** The inner loop. Each `| 0` tells the compiler that a value is a 32-bit integer. */
function addBlock(block: Float64Array, wave: Wave): void {
  const { volts, time, timeStep, angle, rotation } = wave;
  const digits = wave.digits | 0;
  const length = block.length | 0;
  const stepCos = rotation[0];
  const stepSin = rotation[1];
  const outputs = filterOutputs;
  const words = symbolWords;
  // Given one read of each array here, V8 does not check it and find its memory again for every sample.
  void (outputs[0] + words[0] + block[0]);

  let cos = (volts / FIXED_POINT_ONE) * Math.cos(angle);
  let sin = (volts / FIXED_POINT_ONE) * Math.sin(angle);
  const tickStep = timeStep * TIMING_PHASES;
  let ticks = time * TIMING_PHASES;
  for (let sample = 0; sample < length; sample++, ticks += tickStep) {
    // A tick is 1/256 of a symbol, so its bits are: the row of `symbolWords`, the symbol in it (3), the phase (8).
    const tick = ticks | 0;
    const outputsAt = (tick & 255) << 8;
    const symbol = (tick >> 8) & 7;
    let wordAt = Math.imul(tick >> 11, digits);
    const rowEnd = (wordAt + digits) | 0;
    let i = 0;
    let q = 0;
    do {
      const patterns = words[wordAt] >> symbol;
      i = ((i << 1) + outputs[outputsAt | (patterns & 255)]) | 0;
      q = ((q << 1) + outputs[outputsAt | ((patterns >> 16) & 255)]) | 0;
      wordAt = (wordAt + 1) | 0;
    } while (wordAt < rowEnd);
    block[sample] += cos * i + sin * q;

    const nextCos = cos * stepCos - sin * stepSin;
    sin = sin * stepCos + cos * stepSin;
    cos = nextCos;
  }
}

function addCarrier(signal: Float64Array, carrier: Carrier, { sampleRateHz, stride }: Sampling, random: Random): void {
  const { order, symbolRateHz, powerDb, frequencyHz } = carrier;
  const startAngle = 2 * Math.PI * random.uniform();
  const startTime = random.uniform();
  const symbols = { order, key: random.integer(2 ** 32) | 0 };

  const digits = digitCount(order);
  const volts = 10 ** ((powerDb - unscaledPowerDb(order)) / 20);
  const timeStep = (stride * symbolRateHz) / sampleRateHz;
  const angleStep = 2 * Math.PI * (((stride * frequencyHz) / sampleRateHz) % 1);
  const rotation = Float64Array.of(Math.cos(angleStep), Math.sin(angleStep));
  // Two rows hold a word's worth of new symbols. A block starts and ends inside such a pair, and one row follows it.
  const symbolsThatFit = (Math.floor(symbolWords.length / (2 * digits)) - 3) * SYMBOLS_PER_WORD;
  const blockLength = Math.min(Math.ceil(symbolsThatFit / timeStep), signal.length);

  for (let first = 0; first < signal.length; first += blockLength) {
    const block = signal.subarray(first, first + blockLength);
    const streamTime = startTime + first * timeStep;
    const time = streamTime % SYMBOLS_PER_WORD;
    const wordCount = Math.floor((time + (block.length - 1) * timeStep) / SYMBOLS_PER_WORD) + 1;
    writeSymbols(symbolWords, symbols, Math.floor(streamTime / SYMBOLS_PER_WORD), wordCount);
    addBlock(block, { digits, volts, time, timeStep, angle: startAngle + first * angleStep, rotation });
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
  if (!hasFilterOutputs) tabulateFilterOutputs();

  signal.fill(0);
  for (const carrier of carriers) addCarrier(signal, carrier, sampling, random);
  return signal;
}
