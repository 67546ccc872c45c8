/** The inner loops of the histogram search, as generated WebAssembly. `Kernels` says what each does. */
import {
  type Code,
  countUp,
  defineFunction,
  f32x4,
  i8x16,
  i16x8,
  i32,
  i32x4,
  i64,
  integers,
  type Local,
  v128,
  type WasmFunction,
} from '@radiograd/wasm';
import { inBatches, itemAt, range, rowAt } from '../kernel-parts.ts';
import { BIN_BYTES, blockGroups, type CodeBytes, GROUP_BIN_BYTES, LANES } from './memory.ts';

/** As many as the vector registers hold. */
const BATCH_ROWS = 6;

function tally(groupCount: number, codeBytes: CodeBytes): WasmFunction {
  const { extractLaneU } = codeBytes === 1 ? i8x16 : i16x8;
  return defineFunction(`tally${groupCount}`, integers(6 + groupCount), (parameters, newLocal) => {
    const [at, end, errors, codes, rowBytes, total, ...groups] = parameters;
    const [row, bin] = integers(2).map(newLocal);
    const [entry, sum] = [newLocal('i64'), newLocal('i64')];
    const addToBin = (group: Local, lane: number, code: Code): Code => [
      bin.set(itemAt(group, code, GROUP_BIN_BYTES)),
      i64.store(bin.get, i64.add(i64.load(bin.get, lane * BIN_BYTES), entry.get), lane * BIN_BYTES),
    ];
    const loop = inBatches(at, end, BATCH_ROWS, (indices) => {
      const batch = indices.map(() => ({ rowCodes: newLocal('v128'), error: newLocal('v128') }));
      const read = batch.map(({ rowCodes, error }, index) => [
        row.set(rowAt(at, index)),
        rowCodes.set(v128.load(i32.add(codes.get, i32.mul(row.get, rowBytes.get)))),
        error.set(v128.load32Splat(itemAt(errors, row.get, 4))),
      ]);
      const write = batch.map(({ rowCodes, error }) => [
        entry.set(i64.add(i64.shl(i64.fromU32(i32x4.extractLane(0, error.get)), i64.const(32)), i64.const(1))),
        sum.set(i64.add(sum.get, entry.get)),
        groups.map((group, index) =>
          range(LANES).map((lane) => addToBin(group, lane, extractLaneU(index * LANES + lane, rowCodes.get))),
        ),
      ]);
      return [read, write];
    });
    return [loop, i64.store(total.get, i64.add(i64.load(total.get), sum.get))];
  });
}

function fetch(): WasmFunction {
  return defineFunction('fetch', integers(6), ([at, end, errors, codes, rowBytes, result], newLocal) => {
    const sum = newLocal('i32');
    const touch = (address: Code): Code => sum.set(i32.add(sum.get, i32.load(address)));
    const touchRow = (index: number): Code => [
      touch(itemAt(errors, rowAt(at, index), 4)),
      touch(i32.add(codes.get, i32.mul(rowAt(at, index), rowBytes.get))),
    ];
    return [inBatches(at, end, BATCH_ROWS, (batch) => batch.map(touchRow)), i32.store(result.get, sum.get)];
  });
}

/** Replaces each vector of a histogram by `combine` of it and the same vector of another. */
function eachVector([target, source, bytes]: Local[], at: Local, combine: (target: Code, source: Code) => Code): Code {
  const [to, from] = [target, source].map((base) => i32.add(base.get, at.get));
  return countUp(at, i32.const(0), bytes.get, 16, v128.store(to, combine(v128.load(to), v128.load(from))));
}

const subtract = (): WasmFunction =>
  defineFunction('subtract', integers(3), (parameters, newLocal) => eachVector(parameters, newLocal('i32'), i32x4.sub));

const addLowered = (): WasmFunction =>
  defineFunction('addLowered', integers(4), (parameters, newLocal) =>
    eachVector(parameters, newLocal('i32'), (target, source) => {
      const countsUnderSums = i32x4.shuffle(source, v128.zero, [4, 0, 4, 2]);
      return i32x4.sub(i32x4.add(target, source), i32x4.mul(countsUnderSums, i32x4.splat(parameters[3].get)));
    }),
  );

/** A cut's score is its gain over the node's rows: (s - n × mean)² / (n × (rows - n)), for one side's sum and rows. */
const scan = (): WasmFunction =>
  defineFunction('scan', [...integers(6), 'f32'], (parameters, newLocal) => {
    const [group, bins, isOrdered, result, ...scalars] = parameters;
    const at = newLocal('i32');
    const vector = (): Local => newLocal('v128');
    const [keep, rows, minRows, mean, one, bin, bestBin, bestScore] = range(8).map(vector);
    const [low, high, leftRows, rightRows, leftSum, excess, score] = range(7).map(vector);
    // An ordered feature's left side is all the bins so far. A bundle's is this bin alone.
    const gather = (side: Local, lanes: number[]): Code =>
      side.set(i32x4.add(v128.and(side.get, keep.get), i32x4.shuffle(low.get, high.get, lanes)));
    const float = (value: Local): Code => f32x4.fromI32x4(value.get);

    const tryBin = [
      bin.set(i32x4.add(bin.get, one.get)),
      low.set(v128.load(at.get, GROUP_BIN_BYTES)),
      high.set(v128.load(at.get, GROUP_BIN_BYTES + 16)),
      gather(leftRows, [0, 2, 4, 6]),
      gather(leftSum, [1, 3, 5, 7]),
      rightRows.set(i32x4.sub(rows.get, leftRows.get)),
      excess.set(f32x4.sub(float(leftSum), f32x4.mul(float(leftRows), mean.get))),
      score.set(f32x4.div(f32x4.mul(excess.get, excess.get), f32x4.mul(float(leftRows), float(rightRows)))),
      // A true comparison is all ones, which is a NaN, and a NaN is never the best.
      score.set(v128.or(score.get, i32x4.ltS(i32x4.minS(leftRows.get, rightRows.get), minRows.get))),
      bestBin.set(i32x4.maxS(bestBin.get, v128.and(bin.get, f32x4.lt(bestScore.get, score.get)))),
      bestScore.set(f32x4.pmax(bestScore.get, score.get)),
    ];
    return [
      keep.set(v128.load(isOrdered.get)),
      rows.set(i32x4.splat(scalars[0].get)),
      minRows.set(i32x4.splat(scalars[1].get)),
      mean.set(f32x4.splat(scalars[2].get)),
      one.set(i32x4.splat(i32.const(1))),
      bestScore.set(f32x4.fromI32x4(i32x4.splat(i32.const(-1)))),
      countUp(at, group.get, itemAt(group, bins.get, GROUP_BIN_BYTES), GROUP_BIN_BYTES, tryBin),
      v128.store(result.get, bestScore.get),
      v128.store(result.get, bestBin.get, 16),
    ];
  });

export function histogramKernels(codeBytes: CodeBytes): WasmFunction[] {
  return [
    ...range(blockGroups(codeBytes)).map((index) => tally(index + 1, codeBytes)),
    fetch(),
    subtract(),
    addLowered(),
    scan(),
  ];
}
