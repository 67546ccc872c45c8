import { randomStream } from '@radiograd/core';
import { type Model, type Regressor, regressors } from '@radiograd/regressors';

/** At most `count` of the rows, drawn at random and kept in order. */
export function sampleRows(rows: Int32Array, count: number, seed: number, purpose: string): Int32Array {
  if (rows.length <= count) return rows;
  const places = randomStream(seed, purpose).permutation(rows.length).slice(0, count).sort();
  return places.map((place) => rows[place]);
}

/**
 * How many rows a model predicts in some seconds. It limits only the models that measure each row against the
 * ones they stored, and so can afford `affordableRows` squared such pairs in a minute.
 */
export function quickPredictions({ name, fitted, features }: Model): number {
  const { affordableRows }: Regressor = regressors[name];
  if (!affordableRows) return Number.POSITIVE_INFINITY;
  const storedRows = Math.max(...Object.values(fitted.arrays).map(({ length }) => length)) / features;
  return Math.ceil(affordableRows(features) ** 2 / storedRows / 5);
}
