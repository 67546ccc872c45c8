import { createMatrix, type Matrix, randomStream, rowOf } from '@radiograd/core';

export interface TableShape {
  readonly trainRows: number;
  readonly testRows: number;
  /** How many columns of numbers there are. */
  readonly numbers: number;
  /** For each category, how many one-hot columns it takes. */
  readonly levels: readonly number[];
}

export type Rows = Record<'x' | 'y', Matrix>;

export const TABLE_SHAPES = {
  small: { trainRows: 1000, testRows: 1000, numbers: 8, levels: [] },
  narrow: { trainRows: 200_000, testRows: 20_000, numbers: 4, levels: [] },
  dense: { trainRows: 60_000, testRows: 10_000, numbers: 45, levels: [] },
  'one-hot': { trainRows: 60_000, testRows: 10_000, numbers: 6, levels: [2, 7, 12, 24, 50] },
  wide: { trainRows: 5000, testRows: 1000, numbers: 500, levels: [] },
} satisfies Record<string, TableShape>;

/**
 * Independent normal features, which no search can skip, and categories whose first levels are the common ones. The
 * target is noise plus a curve of every feature, each weaker than the last.
 */
export function generateRows(
  { numbers, levels }: Pick<TableShape, 'numbers' | 'levels'>,
  rows: number,
  name: string,
): Rows {
  const random = randomStream(1, name);
  const x = createMatrix(rows, numbers + levels.reduce((sum, count) => sum + count, 0));
  const y = createMatrix(rows, 1);
  for (let row = 0; row < rows; row++) {
    const cells = rowOf(x, row);
    let target = 0.3 * random.normal();
    for (let column = 0; column < numbers; column++) {
      cells[column] = random.normal();
      target += (cells[column] + Math.sin(2 * cells[column])) / (column + 1);
    }
    let firstColumn = numbers;
    for (const count of levels) {
      const level = Math.floor(count * random.uniform() ** 2);
      cells[firstColumn + level] = 1;
      target += Math.sin(firstColumn + level) / 2;
      firstColumn += count;
    }
    y.values[row] = (target + (cells[0] * cells[1]) / 2) / 2;
  }
  return { x, y };
}
