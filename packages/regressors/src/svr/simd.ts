/** The SVR's inner loops, on float32. An array is passed as its address, and a length in bytes. */
import {
  advance,
  type Code,
  countUp,
  defineFunction,
  doWhile,
  exp,
  f32,
  f32x4,
  f64x2,
  i32,
  i32x4,
  integers,
  LANES,
  type Local,
  type NewLocal,
  type RowBuilder,
  rowBuilder,
  type ValueType,
  VECTOR_BYTES,
  v128,
  type WasmFunction,
} from '@radiograd/wasm';
import { defineRoutines, type Instantiate, type RoutineContext } from '../routines.ts';

/** Points come multiplied by √gamma, so the kernels are exp(−|a − b|²), a·b and (a·b + 1)^degree. */
export type Kernel = { readonly name: 'rbf' | 'linear' | 'polynomial'; readonly degree: number };

export type RoutineName = 'kernelRow' | 'dot' | 'updateResiduals' | 'scorePartners';

type Row = readonly Code[];

const BYTES = Float32Array.BYTES_PER_ELEMENT;
/** Points are stored in panels of this many, column by column, so that each SIMD lane follows one point. */
export const PANEL_POINTS = 32;
/** The other loops work on this many numbers at once. A sum is left as that many partial ones. */
export const STEP_NUMBERS = 8;
export const LEAST_CURVATURE = 1e-12;
/** Smaller RBF values would make products denormal, which are slow. */
const LEAST_EXPONENT = -50;

const newVectors = (newLocal: NewLocal, count: number): Local[] =>
  Array.from({ length: count }, () => newLocal('v128'));
const rowOf = (vectors: Local[]): Code[] => vectors.map((vector) => vector.get);
const assign = (vectors: Local[], row: Row): Code => vectors.map((vector, at) => vector.set(row[at]));

/** The kernel between a query and each point of the panels. */
function kernelRow({ name: kernel, degree }: Kernel, name: string, context: RoutineContext): WasmFunction {
  return defineFunction(name, integers(5), ([query, queryEnd, panel, first, end], newLocal) => {
    const [result, column] = [newLocal('i32'), newLocal('i32')];
    const sums = newVectors(newLocal, PANEL_POINTS / LANES);
    const [each, last] = [0, 1].map(() => rowBuilder({ ...context, newLocal }, sums.length));

    const [a, b] = [each.load(panel.get, 0), each.same(v128.load32Splat(column.get))];
    const [left, right] = kernel === 'rbf' ? Array<Row>(2).fill(each.apply(f32x4.sub, a, b)) : [a, b];
    each.emit(assign(sums, each.multiplyAdd(left, right, rowOf(sums))));

    const finish = {
      rbf: () => exp(last, last.apply(f32x4.pmax, last.apply(f32x4.sub, 0, rowOf(sums)), LEAST_EXPONENT)),
      linear: () => rowOf(sums),
      polynomial: () =>
        Array(degree)
          .fill(last.apply(f32x4.add, rowOf(sums), 1))
          .reduce((power, base) => last.apply(f32x4.mul, power, base)),
    };
    last.store(result.get, 0, finish[kernel]());

    return countUp(result, first.get, end.get, PANEL_POINTS * BYTES, [
      sums.map((sum) => sum.set(v128.zero)),
      countUp(column, query.get, queryEnd.get, BYTES, [each.code, advance(panel, i32.const(PANEL_POINTS * BYTES))]),
      last.code,
    ]);
  });
}

/** Float64 weights times float32 values, summed in float64: large weights of either sign mostly cancel. */
function dot(name: string, context: RoutineContext): WasmFunction {
  return defineFunction(name, integers(4), ([weights, values, end, partials], newLocal) => {
    const sums = newVectors(newLocal, STEP_NUMBERS / 2);
    const row = rowBuilder({ ...context, newLocal }, sums.length);
    const widened = row.each((at) => f64x2.fromLowF32x4(v128.load64Zero(values.get, at * 2 * BYTES)));
    row.emit(assign(sums, row.apply(f64x2.add, rowOf(sums), row.apply(f64x2.mul, row.load(weights.get, 0), widened))));
    const nextWeights = advance(weights, i32.const(sums.length * VECTOR_BYTES));
    return [
      countUp(values, values.get, end.get, STEP_NUMBERS * BYTES, [row.code, nextWeights]),
      sums.map((sum, at) => v128.store(partials.get, sum.get, at * VECTOR_BYTES)),
    ];
  });
}

/** Replaces the partial maxima at `result` by the first place among the scores that holds the largest of them. */
function findHighest(scores: Local, result: Local, newLocal: NewLocal): Code {
  const [at, highest] = [newLocal('i32'), newLocal('v128')];
  const partials = Array.from({ length: STEP_NUMBERS }, (_, lane) => v128.load32Splat(result.get, lane * BYTES));
  const skipWhile = (bytes: number, isLower: Code): Code => [
    at.set(i32.sub(at.get, i32.const(bytes))),
    doWhile(advance(at, i32.const(bytes)), isLower),
  ];
  return [
    highest.set(partials.reduce((a, b) => f32x4.pmax(a, b))),
    v128.store(result.get, highest.get),
    at.set(scores.get),
    skipWhile(VECTOR_BYTES, i32.eq(i32x4.bitmask(f32x4.lt(v128.load(at.get), highest.get)), i32.const(0b1111))),
    skipWhile(BYTES, f32.lt(f32.load(at.get), f32.load(result.get))),
    i32.store(result.get, i32.divU(i32.sub(at.get, scores.get), i32.const(BYTES))),
  ];
}

interface Elements {
  readonly row: RowBuilder;
  read(array: Local): Row;
  write(array: Local, values: Row): void;
  /** A float32 parameter. */
  scalar(number: Local): Row;
}

/**
 * `(length, scores, result, ...parameters)`: a loop that writes a score for each element. The result is the first place
 * with the highest score, as an int32; it needs room for `STEP_NUMBERS` numbers on the way.
 */
function scoringLoop(
  parameters: readonly ValueType[],
  score: (elements: Elements, parameters: Local[]) => Row,
): (name: string, context: RoutineContext) => WasmFunction {
  return (name, context) =>
    defineFunction(name, [...integers(3), ...parameters], ([length, scores, result, ...rest], newLocal) => {
      const at = newLocal('i32');
      const best = newVectors(newLocal, STEP_NUMBERS / LANES);
      const [before, row, after] = [0, 1, 2].map(() => rowBuilder({ ...context, newLocal }, best.length));
      const elements: Elements = {
        row,
        read: (array) => row.load(i32.add(array.get, at.get), 0),
        write: (array, values) => row.store(i32.add(array.get, at.get), 0, values),
        scalar: (number) => row.same(f32x4.splat(number.get)),
      };
      const scored = score(elements, rest);
      elements.write(scores, scored);
      before.emit(assign(best, before.apply(f32x4.add, 0, -Infinity)));
      row.emit(assign(best, row.apply(f32x4.pmax, rowOf(best), scored)));
      after.store(result.get, 0, rowOf(best));
      return [
        before.code,
        countUp(at, i32.const(0), length.get, STEP_NUMBERS * BYTES, row.code),
        after.code,
        findHighest(scores, result, newLocal),
      ];
    });
}

/** `residual −= amount · (raisedRow − loweredRow)`. The score is the gain from raising a weight. */
const updateResiduals = scoringLoop([...integers(4), 'f32'], ({ row, read, write, scalar }, parameters) => {
  const [residuals, raising, raisedRow, loweredRow, amount] = parameters;
  const change = row.apply(f32x4.sub, read(loweredRow), read(raisedRow));
  const updated = row.multiplyAdd(change, scalar(amount), read(residuals));
  const gain = row.apply(f32x4.add, updated, read(raising));
  write(residuals, updated);
  return gain;
});

/** The fall in the objective from lowering a weight against the raised one: slope² / curvature, or 0 if uphill. */
const scorePartners = scoringLoop([...integers(4), 'f32', 'f32'], ({ row, read, scalar }, parameters) => {
  const [residuals, lowering, diagonal, raisedRow, gain, ownDiagonal] = parameters;
  const { apply } = row;
  const slope = apply(f32x4.pmax, apply(f32x4.sub, scalar(gain), apply(f32x4.add, read(residuals), read(lowering))), 0);
  const curvature = row.multiplyAdd(read(raisedRow), -2, apply(f32x4.add, read(diagonal), scalar(ownDiagonal)));
  return apply(f32x4.div, apply(f32x4.mul, slope, slope), apply(f32x4.pmax, curvature, LEAST_CURVATURE));
});

const byKernel: Record<string, Instantiate<RoutineName>> = {};

export function routinesFor(kernel: Kernel): Instantiate<RoutineName> {
  const key = `${kernel.name} ${kernel.degree}`;
  byKernel[key] ??= defineRoutines({
    kernelRow: (name, context) => kernelRow(kernel, name, context),
    dot,
    updateResiduals,
    scorePartners,
  });
  return byKernel[key];
}
