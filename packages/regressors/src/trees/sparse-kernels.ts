/** The inner loops of `sparse-histogram.ts`, as generated WebAssembly. `SparseKernels` says what each does. */
import {
  advance,
  type Code,
  type Compile,
  compileOnce,
  countUp,
  defineFunction,
  doWhile,
  f64,
  f64x2,
  i8x16,
  i32,
  i32x4,
  i64,
  ifElse,
  integers,
  type Local,
  scaled,
  v128,
  type WasmFunction,
} from '@radiograd/wasm';
import { inBatches, range, rowAt } from './kernel-parts.ts';
import { DRAWN, ENTRY_BYTES, FILLED, FLAGS, MARKS, RESULT } from './sparse-histogram.ts';

const BATCH_ROWS = 4;

const tally = (): WasmFunction =>
  defineFunction('tally', integers(3), ([at, end, entries], newLocal) =>
    inBatches(at, end, BATCH_ROWS, (indices) => {
      const [place, word] = integers(2).map(newLocal);
      const batch = indices.map(() => ({ bin: newLocal('i32'), entry: newLocal('v128') }));
      const read = batch.map(({ bin, entry }, index) => [
        bin.set(rowAt(at, index)),
        entry.set(v128.load(entries.get, ENTRY_BYTES * index)),
      ]);
      const write = batch.map(({ bin, entry }) => {
        // A shift counts modulo 64.
        const bit = i64.shl(i64.const(1), i64.fromU32(bin.get));
        return [
          place.set(scaled(bin.get, ENTRY_BYTES)),
          v128.store(place.get, f64x2.add(v128.load(place.get), entry.get)),
          word.set(i32.shrU(bin.get, i32.const(6))),
          i32.store8(word.get, i32.const(0xff), FLAGS),
          place.set(scaled(word.get, 8)),
          i64.store(place.get, i64.or(i64.load(place.get, MARKS), bit), MARKS),
        ];
      });
      return [read, write, advance(entries, i32.const(ENTRY_BYTES * indices.length))];
    }),
  );

/** Runs `body` for each marked bin in ascending order, and clears the marks. `x & (x - 1)` drops x's lowest bit. */
function eachMarkedBin([first, flags, word, bin]: Local[], bits: Local, body: Code): Code {
  const eachBit = doWhile(
    [
      bin.set(i32.add(scaled(word.get, 64), i32.fromI64(i64.ctz(bits.get)))),
      bits.set(i64.and(bits.get, i64.add(bits.get, i64.const(-1)))),
      body,
    ],
    i64.ne(bits.get, i64.const(0)),
  );
  const eachWord = doWhile(
    [
      word.set(i32.add(first.get, i32.ctz(flags.get))),
      flags.set(i32.and(flags.get, i32.sub(flags.get, i32.const(1)))),
      bits.set(i64.load(scaled(word.get, 8), MARKS)),
      i64.store(scaled(word.get, 8), i64.const(0), MARKS),
      eachBit,
    ],
    flags.get,
  );
  const [low, high] = [0, 16].map((offset) => i8x16.bitmask(v128.load(first.get, FLAGS + offset)));
  return countUp(first, i32.const(0), i32.const(RESULT - FLAGS), 32, [
    flags.set(i32.or(low, i32.mul(high, i32.const(2 ** 16)))),
    [0, 16].map((offset) => v128.store(first.get, v128.zero, FLAGS + offset)),
    ifElse(flags.get, eachWord),
  ]);
}

/** With errors that sum to zero over the node, one side's sum s and weight w gain s²/w + s²/(W - w) = W s² / w(W - w). */
const scan = (): WasmFunction =>
  defineFunction('scan', ['i32', 'f64', 'f64', 'f64', 'f64'], (parameters, newLocal) => {
    const [isBundle, few, many, nodeWeight, bestGain] = parameters;
    const [first, flags, word, bin, filled, best] = integers(6).map(newLocal);
    const [side, keep] = range(2).map(() => newLocal('v128'));
    const [sum, count, weight, above, below] = range(5).map(() => newLocal('f64'));

    const isBetter = f64.gt(above.get, f64.mul(bestGain.get, below.get));
    const leavesEnough = i32.and(f64.gt(count.get, few.get), f64.gt(many.get, count.get));
    const isDrawn = i32.or(i32.xor(isBundle.get, i32.const(1)), i32.load8U(bin.get, DRAWN));
    const tryBin = [
      // An ordered feature's left side is all the bins so far. A bundle's is this bin alone.
      side.set(f64x2.add(v128.and(side.get, keep.get), v128.load(scaled(bin.get, ENTRY_BYTES)))),
      v128.store(scaled(bin.get, ENTRY_BYTES), v128.zero),
      [sum, count].map((part, lane) => part.set(f64x2.extractLane(lane, side.get))),
      weight.set(f64.sub(count.get, f64.floor(count.get))),
      above.set(f64.mul(f64.mul(sum.get, sum.get), nodeWeight.get)),
      below.set(f64.mul(weight.get, f64.sub(nodeWeight.get, weight.get))),
      ifElse(
        i32.and(isBetter, leavesEnough),
        ifElse(isDrawn, [bestGain.set(f64.div(above.get, below.get)), best.set(filled.get)]),
      ),
      i32.store(filled.get, bin.get),
      advance(filled, i32.const(4)),
    ];
    return [
      keep.set(i32x4.splat(i32.sub(isBundle.get, i32.const(1)))),
      filled.set(i32.const(FILLED)),
      eachMarkedBin([first, flags, word, bin], newLocal('i64'), tryBin),
      f64.store(i32.const(RESULT), bestGain.get),
      i32.store(i32.const(RESULT + 8), best.get),
    ];
  });

export const sparseKernels: Compile = compileOnce(() => [tally(), scan()]);
