import { createMatrix, InputError, type Matrix } from '@radiograd/core';
import type { FitContext, Regressor, Resources } from './contract.ts';
import { type ModelName, parseModelName, regressors, type Settings, type SettingsInput } from './registry.ts';
import { parseSettings } from './settings.ts';

/** A trained model, as plain data. */
export interface Model<Name extends ModelName = ModelName> {
  readonly name: Name;
  readonly settings: Settings<Name>;
  readonly fitted: Awaited<ReturnType<(typeof regressors)[Name]['fit']>>;
  /** How many columns `x` and `y` had. */
  readonly features: number;
  readonly targets: number;
}

/** The place of the first value that is NaN or infinite, or -1. */
function firstNotFinite(values: Float64Array): number {
  // A sum of four is finite only if each is, which skips through a clean table quickly.
  let start = 0;
  while (
    start + 4 <= values.length &&
    (values[start] + values[start + 1] + values[start + 2] + values[start + 3]) * 0 === 0
  )
    start += 4;
  for (let at = start; at < values.length; at++) if (!Number.isFinite(values[at])) return at;
  return -1;
}

function checkMatrix(label: string, matrix: Matrix): void {
  if (!(matrix?.values instanceof Float64Array) || matrix.values.length !== matrix.rows * matrix.columns) {
    throw new InputError(`${label} must be a matrix of rows × columns float64 values. Build one with matrixFromRows.`);
  }
  const at = firstNotFinite(matrix.values);
  if (at < 0) return;
  const place = `row ${Math.floor(at / matrix.columns) + 1}, column ${(at % matrix.columns) + 1}`;
  throw new InputError(`${label} holds ${matrix.values[at]} at ${place}. Fill in that value or drop the row.`);
}

/** Trains a model to predict each row of `y` from the same row of `x`. Settings left out take their defaults. */
export async function fitModel<Name extends ModelName>(
  name: Name,
  settings: SettingsInput<Name>,
  x: Matrix,
  y: Matrix,
  context: FitContext,
): Promise<Model<Name>> {
  const parsed = parseSettings(name, settings);
  checkMatrix('x', x);
  checkMatrix('y', y);
  if (x.rows !== y.rows) throw new InputError(`x has ${x.rows} rows but y has ${y.rows}. They must have the same.`);
  if (x.rows === 0) throw new InputError('There are no rows to train on.');
  if (x.columns === 0 || y.columns === 0) throw new InputError('x and y each need at least one column.');
  context.signal?.throwIfAborted();

  const regressor: Regressor = regressors[name];
  const fitted = (await regressor.fit(parsed, x, y, context)) as Model<Name>['fitted'];
  return Object.freeze({ name, settings: parsed, fitted, features: x.columns, targets: y.columns });
}

/** One row of predictions for each row of `x`. */
export async function predictModel(model: Model, x: Matrix, resources: Resources): Promise<Matrix> {
  if (!model?.fitted) {
    throw new InputError(
      'predictModel takes what fitModel gave. For what loadModel gave, use predictTable, or pass its .model.',
    );
  }
  const regressor: Regressor = regressors[parseModelName(model.name)];
  checkMatrix('x', x);
  if (x.rows === 0) return createMatrix(0, model.targets);
  if (x.columns !== model.features) {
    throw new InputError(`The model was trained on ${model.features} features, but x has ${x.columns} columns.`);
  }
  resources.signal?.throwIfAborted();

  const predictions = await regressor.predict(model.fitted, x, resources);
  const at = firstNotFinite(predictions.values);
  if (at < 0) return predictions;
  const row = Math.floor(at / model.targets) + 1;
  throw new InputError(`The prediction for row ${row} overflows: its values lie too far outside the training data.`);
}
