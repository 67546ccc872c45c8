import { createMatrix, randomStream, rowOf } from '@radiograd/core';

/**
 * A seeded table: `numbers` columns of unlike scales and offsets, then one-hot columns for each count in `levels`.
 * Each target is a noisy, curved function of them.
 */
export function makeTable({ rows, numbers, levels = [], targets = 1, seed = 1 }) {
  const random = randomStream(seed, 'table');
  const x = createMatrix(
    rows,
    levels.reduce((sum, count) => sum + count, numbers),
  );
  const y = createMatrix(rows, targets);
  for (let row = 0; row < rows; row++) {
    const draws = Array.from({ length: numbers }, random.normal);
    const chosen = levels.map(random.integer);
    const oneHot = levels.flatMap((count, at) => Array.from({ length: count }, (_, level) => +(level === chosen[at])));
    rowOf(x, row).set([...draws.map((draw, column) => (draw + column) * 10 ** ((column % 4) - 1)), ...oneHot]);
    for (let target = 0; target < targets; target++) {
      const [a, b, c] = [0, 1, 2].map((offset) => draws[(target + offset) % numbers] ?? 0);
      const effects = chosen.reduce((sum, level) => sum + Math.sin(2 * level + target), 0);
      rowOf(y, row)[target] =
        100 * target + 10 ** target * (2 * a + Math.sin(2 * b) + (a * c) / 2 + effects + random.normal() / 5);
    }
  }
  return { x, y };
}

/** A table to train on, and `testRows` fresh rows of the same kind. */
export function makeSplit({ testRows = 20, ...shape }) {
  return { train: makeTable(shape), test: makeTable({ ...shape, rows: testRows, seed: -(shape.seed ?? 1) }) };
}

export const rowsOf = (matrix) => Array.from({ length: matrix.rows }, (_, row) => [...rowOf(matrix, row)]);
