import { InputError, identityScaler, type Matrix, randomStream, refuseList, type Scaler } from '@radiograd/core';
import { Tensor } from '@radiograd/tensor';

/** Rows to learn from. They are asked for in batches, so they may lie on disk or be made on demand. */
export interface Source {
  readonly rows: number;
  readonly features: number;
  readonly targets: number;
  /** Fills `x` and `y` from their starts with these rows, one after another. */
  read(rows: Int32Array, x: Float32Array, y: Float32Array): void | Promise<void>;
}

/** Scales in float64 and only then rounds to float32, so a large offset costs no digits. */
export function readScaled({ values, columns }: Matrix, scaler: Scaler, rows: Int32Array, out: Float32Array): void {
  const { centre, scale } = scaler;
  // Four rows at a time share each look at the scaler. Past the end, the last row is done again.
  const last = rows.length - 1;
  for (let a = 0; a <= last; a += 4) {
    const [b, c, d] = [Math.min(a + 1, last), Math.min(a + 2, last), Math.min(a + 3, last)];
    const fromA = rows[a] * columns,
      fromB = rows[b] * columns,
      fromC = rows[c] * columns,
      fromD = rows[d] * columns;
    for (let column = 0; column < columns; column++) {
      const offset = centre[column];
      const unit = scale[column];
      out[a * columns + column] = (values[fromA + column] - offset) / unit;
      out[b * columns + column] = (values[fromB + column] - offset) / unit;
      out[c * columns + column] = (values[fromC + column] - offset) / unit;
      out[d * columns + column] = (values[fromD + column] - offset) / unit;
    }
  }
}

export function matrixSource(x: Matrix, y: Matrix, scalers: { x?: Scaler; y?: Scaler } = {}): Source {
  refuseList('x', x);
  refuseList('y', y);
  if (x.rows !== y.rows) throw new InputError(`There are ${x.rows} rows of features, but ${y.rows} of targets.`);
  const { x: xScaler = identityScaler(x.columns), y: yScaler = identityScaler(y.columns) } = scalers;
  return {
    rows: x.rows,
    features: x.columns,
    targets: y.columns,
    read(rows, xOut, yOut) {
      readScaled(x, xScaler, rows, xOut);
      readScaled(y, yScaler, rows, yOut);
    },
  };
}

/** Sets aside a random share of the rows for validation. Both parts get one row at least. */
export function splitSource(source: Source, share: number, seed: number): { training: Source; validation: Source } {
  if (!(share > 0 && share < 1) || source.rows < 2) {
    throw new InputError(`A share of ${share} cannot be set aside from ${source.rows} rows for validation.`);
  }
  const order = randomStream(seed, 'validation').permutation(source.rows);
  const count = Math.min(source.rows - 1, Math.ceil(share * source.rows));
  const subset = (chosen: Int32Array): Source => ({
    rows: chosen.length,
    features: source.features,
    targets: source.targets,
    read: (rows, x, y) =>
      source.read(
        rows.map((row) => chosen[row]),
        x,
        y,
      ),
  });
  return { training: subset(order.subarray(count).sort()), validation: subset(order.subarray(0, count).sort()) };
}

/** Some rows as tensors of `height` rows. Any beyond those asked for are zeros. */
export async function readBatch(
  source: Source,
  rows: Int32Array,
  height: number = rows.length,
): Promise<{ x: Tensor; y: Tensor }> {
  const [x, y] = [source.features, source.targets].map((columns) => ({
    shape: [height, columns],
    values: new Float32Array(height * columns),
  }));
  await source.read(rows, x.values, y.values);
  return { x: new Tensor(x), y: new Tensor(y) };
}
