// The simulator's inner loop, as generated WebAssembly: one function for each number of digits in a symbol.
import {
  type Code,
  compileOnce,
  countUp,
  defineFunction,
  f64,
  i32,
  instantiate,
  integers,
  scaled,
  type WasmFunction,
} from '@radiograd/wasm/assembler';
import { QAM_ORDERS } from './constellation.ts';
import { pulseTaps, SPAN_SYMBOLS, TIMING_PHASES } from './pulse.ts';
import { digitCount } from './symbols.ts';

const PATTERNS = 2 ** SPAN_SYMBOLS;
/** The integer that stands for 1 in the table. The largest symbol, 63, through the filter still fits in 32 bits. */
export const FIXED_POINT_ONE: number = 2 ** 24;

/** The memory holds the filter's outputs, then the symbols' words, then the signal. */
const OUTPUTS = TIMING_PHASES * PATTERNS;
const WORDS = 4096;
const WORDS_AT = 4 * OUTPUTS;
const SIGNAL_AT = WORDS_AT + 4 * WORDS;

/**
 * Adds a carrier to the samples from `first` to before `end`. Its time is in ticks, of 1/256 of a symbol, from the
 * first of `words`. The cosine and sine include its amplitude. Each step is from one sample to the next.
 */
type AddBlock = (
  first: number,
  end: number,
  ticks: number,
  cos: number,
  sin: number,
  tickStep: number,
  stepCos: number,
  stepSin: number,
) => void;

export interface CompositeKernel {
  readonly sum: Float64Array;
  /** The symbols, as `writeSymbols` lays them out. */
  readonly words: Int32Array;
  /** By the number of digits. */
  readonly addBlock: Readonly<Record<number, AddBlock>>;
}

/**
 * `[phase * PATTERNS + pattern]` is the pulse filter's output for the eight inputs of ±1 that the pattern's bits
 * spell. The filter is linear, so its output for QAM symbols takes one look-up for each of their digits
 * (distributed arithmetic).
 */
function tabulateFilterOutputs(outputs: Int32Array): void {
  pulseTaps.forEach((taps, phase) => {
    for (let pattern = 0; pattern < PATTERNS; pattern++) {
      let sum = 0;
      for (let j = 0; j < SPAN_SYMBOLS; j++) sum += (pattern >> j) & 1 ? taps[j] : -taps[j];
      outputs[phase * PATTERNS + pattern] = Math.round(sum * FIXED_POINT_ONE);
    }
  });
}

const bitsOf = (value: Code, first: number, count: number): Code =>
  i32.and(i32.shrU(value, i32.const(first)), i32.const(2 ** count - 1));

function addBlock(digits: number): WasmFunction {
  return defineFunction(`${digits}`, [...integers(2), ...new Array(6).fill('f64')], (parameters, newLocal) => {
    const [first, end, ticks, cos, sin, tickStep, stepCos, stepSin] = parameters;
    const nextCos = newLocal('f64');
    const [at, tick, row, phase, patterns, i, q] = Array.from({ length: 7 }, () => newLocal('i32'));
    const filtered = (firstBit: number): Code =>
      i32.load(i32.add(phase.get, scaled(bitsOf(patterns.get, firstBit, SPAN_SYMBOLS), 4)));
    const carrier = f64.add(f64.mul(cos.get, f64.fromI32(i.get)), f64.mul(sin.get, f64.fromI32(q.get)));

    const addSample = [
      // A tick's bits are: the row of words, the symbol in it (3), the phase (8).
      tick.set(i32.truncF64(ticks.get)),
      row.set(scaled(i32.shrU(tick.get, i32.const(11)), 4 * digits)),
      phase.set(scaled(bitsOf(tick.get, 0, 8), 4 * PATTERNS)),
      [i, q].map((sum) => sum.set(i32.const(0))),
      Array.from({ length: digits }, (_, digit) => [
        patterns.set(i32.shrU(i32.load(row.get, WORDS_AT + 4 * digit), bitsOf(tick.get, 8, 3))),
        i.set(i32.add(scaled(i.get, 2), filtered(0))),
        q.set(i32.add(scaled(q.get, 2), filtered(16))),
      ]),
      f64.store(at.get, f64.add(f64.load(at.get, SIGNAL_AT), carrier), SIGNAL_AT),
      ticks.set(f64.add(ticks.get, tickStep.get)),
      nextCos.set(f64.sub(f64.mul(cos.get, stepCos.get), f64.mul(sin.get, stepSin.get))),
      sin.set(f64.add(f64.mul(sin.get, stepCos.get), f64.mul(cos.get, stepSin.get))),
      cos.set(nextCos.get),
    ];
    return countUp(at, scaled(first.get, 8), scaled(end.get, 8), 8, addSample);
  });
}

const compile = compileOnce(() => [...new Set(QAM_ORDERS.map(digitCount))].map(addBlock));

export function createCompositeKernel(samples: number): CompositeKernel {
  const { kernels, buffer } = instantiate<CompositeKernel['addBlock']>(compile(), SIGNAL_AT + 8 * samples);
  tabulateFilterOutputs(new Int32Array(buffer, 0, OUTPUTS));
  const [words, sum] = [new Int32Array(buffer, WORDS_AT, WORDS), new Float64Array(buffer, SIGNAL_AT, samples)];
  return { sum, words, addBlock: kernels };
}
