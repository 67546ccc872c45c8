import {
  type Code,
  countUp,
  defineFunction,
  f32x4,
  i32,
  i32x4,
  type Local,
  type NewLocal,
  v128,
} from '@radiograd/wasm';
import { defineRoutine, type MultiplyAdd, type Routine } from '../routine.ts';

/** Points come multiplied by √gamma, so the kernels are exp(−|a − b|²), a·b and (a·b + 1)^degree. */
export type Kernel = { readonly name: 'rbf' | 'linear' | 'polynomial'; readonly degree: number };

/** Rows of float32 numbers. */
export interface Points {
  readonly columns: number;
  readonly values: Float32Array;
}

/** Finds the kernel between one query and many points at once. */
export interface KernelEvaluator {
  /** The only place that results can be written to. A result takes `paddedLength` of the points' count. */
  readonly space: Float32Array;
  /** Chooses the points. */
  load(points: Points, rows: Int32Array): void;
  evaluate(queries: Points, row: number, result: Float32Array): void;
}

const BYTES = Float32Array.BYTES_PER_ELEMENT;
const LANES = 4;
/** Points are stored in panels of this many, column by column, so that each SIMD lane follows one point. */
export const PANEL_POINTS = 32;

export const paddedLength = (points: number): number => Math.ceil(points / PANEL_POINTS) * PANEL_POINTS;

const constant = (value: number): Code => i32x4.splat(i32.const(new Int32Array(Float32Array.of(value).buffer)[0]));

function negativeExp(x: Local, newLocal: NewLocal, multiplyAdd: MultiplyAdd): Code {
  const magic = 12582912 + 127;
  const whole = newLocal('v128');
  let series = constant(Math.LN2 ** 7 / 5040);
  [720, 120, 24, 6, 2, 1, 1].forEach((f, i) => {
    series = multiplyAdd(series, x.get, constant(Math.LN2 ** (6 - i) / f));
  });
  return [
    x.set(f32x4.pmax(f32x4.mul(x.get, constant(-Math.LOG2E)), constant(-100))),
    whole.set(f32x4.add(x.get, constant(magic))),
    x.set(f32x4.sub(x.get, f32x4.sub(whole.get, constant(magic)))),
    x.set(f32x4.mul(series, i32x4.shl(whole.get, i32.const(23)))),
  ];
}

/** The query starts the memory. The parameters are addresses. */
function defineKernelRow({ name, degree }: Kernel): (bytes: number) => Promise<Routine> {
  return defineRoutine(f32x4, (multiplyAdd) =>
    defineFunction('kernelRow', ['i32', 'i32', 'i32', 'i32'], ([queryEnd, panel, first, end], newLocal) => {
      const [result, column] = [newLocal('i32'), newLocal('i32')];
      const [query, difference] = [newLocal('v128'), newLocal('v128')];
      const sums = Array.from({ length: PANEL_POINTS / LANES }, () => newLocal('v128'));

      function addColumn(sum: Local, quad: number): Code {
        const point = v128.load(panel.get, quad * LANES * BYTES);
        if (name !== 'rbf') return sum.set(multiplyAdd(point, query.get, sum.get));
        return [
          difference.set(f32x4.sub(point, query.get)),
          sum.set(multiplyAdd(difference.get, difference.get, sum.get)),
        ];
      }
      function finish(sum: Local): Code {
        if (name === 'linear') return [];
        if (name === 'rbf') return negativeExp(sum, newLocal, multiplyAdd);
        const factors: Code[] = Array(degree).fill(f32x4.add(sum.get, constant(1)));
        return sum.set(factors.reduce((product, factor) => f32x4.mul(product, factor)));
      }
      return countUp(result, first.get, end.get, PANEL_POINTS * BYTES, [
        sums.map((sum) => sum.set(v128.zero)),
        countUp(column, i32.const(0), queryEnd.get, BYTES, [
          query.set(v128.load32Splat(column.get)),
          sums.map(addColumn),
          panel.set(i32.add(panel.get, i32.const(PANEL_POINTS * BYTES))),
        ]),
        sums.map(finish),
        sums.map((sum, quad) => v128.store(result.get, sum.get, quad * LANES * BYTES)),
      ]);
    }),
  );
}

const routines: Record<string, ReturnType<typeof defineKernelRow>> = {};

/** An evaluator for up to `capacity` points, with `spaceLength` numbers of space for results. */
export async function createEvaluator(
  kernel: Kernel,
  columns: number,
  capacity: number,
  spaceLength: number,
): Promise<KernelEvaluator> {
  const key = `${kernel.name} ${kernel.degree}`;
  routines[key] ??= defineKernelRow(kernel);
  const [queryLength, panelsLength] = [paddedLength(columns), paddedLength(capacity) * columns];
  const { memory, run } = await routines[key]((queryLength + panelsLength + spaceLength) * BYTES);
  const query = new Float32Array(memory, 0, queryLength);
  const panels = new Float32Array(memory, query.byteLength, panelsLength);
  return {
    space: new Float32Array(memory, query.byteLength + panels.byteLength, spaceLength),
    load({ values }, rows) {
      for (let point = 0; point < rows.length; point++) {
        const lane = point % PANEL_POINTS;
        const start = (point - lane) * columns + lane;
        for (let column = 0; column < columns; column++) {
          panels[start + column * PANEL_POINTS] = values[rows[point] * columns + column];
        }
      }
    },
    evaluate({ values }, row, result) {
      query.set(values.subarray(row * columns, (row + 1) * columns));
      run(columns * BYTES, panels.byteOffset, result.byteOffset, result.byteOffset + result.byteLength);
    },
  };
}
