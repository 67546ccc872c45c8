import { type Scaler, selectRows } from '@radiograd/core';
import type { Resources } from '../contract.ts';
import { pace } from '../pace.ts';
import { type Problem, standardizer } from './problem.ts';
import { addProducts, BLOCK_ROWS, blocksOf, createSheet, scaledWriter } from './sheet.ts';
import { TILE_ROWS } from './simd.ts';

export interface Gram {
  readonly scaler: Scaler;
  /** The inner product of two standardised columns of [X Y]. */
  product(i: number, j: number): number;
  release(): void;
}

const SAMPLE_ROWS = 64;

/**
 * The Gram matrix, in one pass over the table. The rows are scaled roughly, by a sample of them, and joined by a column
 * of ones. The products then hold each column's sum and sum of squares, which give the exact scaling.
 */
export async function gramMatrix(problem: Problem, resources: Resources): Promise<Gram> {
  const { x, y, hasIntercept } = problem;
  const sample = Array.from({ length: SAMPLE_ROWS }, (_, at) => Math.floor((at * x.rows) / SAMPLE_ROWS));
  const rough = standardizer({ x: selectRows(x, sample), y: selectRows(y, sample), hasIntercept });
  const write = scaledWriter([x, y], rough);

  const [rows, columns] = [x.rows, x.columns + y.columns];
  const blockRow = columns + TILE_ROWS;
  const sheet = await createSheet(blockRow + BLOCK_ROWS, columns + 1);
  const { values, stride } = sheet;
  const reached = pace('multiplying the features', rows, resources);
  for (const [first, end] of blocksOf(rows)) {
    write(sheet, blockRow, [first, end]);
    for (let row = blockRow; row < blockRow + BLOCK_ROWS; row++) values[row * stride + columns] = hasIntercept ? 1 : 0;
    addProducts(sheet, [0, columns], [blockRow, blockRow + end - first]);
    await reached(end);
  }

  const means = rough.centre.map((_, column) => values[column * stride + columns] / rows);
  const centred = (i: number, j: number): number =>
    values[i < j ? i * stride + j : j * stride + i] - rows * means[i] * means[j];
  const deviations = means.map((_, column) => {
    const squares = centred(column, column);
    return squares === 0 ? 1 : Math.sqrt(squares / rows);
  });
  return {
    scaler: {
      centre: rough.centre.map((centre, column) => centre + means[column] * rough.scale[column]),
      scale: rough.scale.map((scale, column) => scale * deviations[column]),
    },
    product: (i, j) => centred(i, j) / (deviations[i] * deviations[j]),
    release: sheet.release,
  };
}
