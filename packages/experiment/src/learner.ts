// The two kinds of model that a trial can train, behind one face: ours, and a user's own.
import { InputError, type Matrix } from '@radiograd/core';
import {
  encodeRows,
  type FitContext,
  fitEncoding,
  fitTable,
  type Json,
  type ModelName,
  predictTable,
  type Resources,
  type Selection,
  targetRows,
} from '@radiograd/regressors';

export type SettingValues = Readonly<Record<string, Json | undefined>>;

/**
 * What the module of a user's own model exports. `x` and `y` are finite and not scaled. If what `fit` gives has a
 * `history`, as the result of `train` does, that becomes the model's learning curve.
 */
export interface OwnModel<Fitted = unknown> {
  fit(settings: SettingValues, x: Matrix, y: Matrix, context: FitContext): Fitted | Promise<Fitted>;
  predict(fitted: Fitted, x: Matrix, resources: Resources): Matrix | Promise<Matrix>;
}

export interface Learner {
  /** For each epoch; empty for a model that has no epochs, or no validation rows. */
  readonly trainingLoss: Float64Array;
  readonly validationLoss: Float64Array;
  /** The size of what it learned, or NaN if that is not known. */
  readonly bytes: number;
  predict(rows: Int32Array): Promise<Matrix>;
}

/** Encoding, filling and scaling are all learned from the training rows. */
export async function fitBuiltIn(
  name: ModelName,
  settings: SettingValues,
  training: Selection,
  context: FitContext,
): Promise<Learner> {
  // The mean looks at no feature, and encoding them all would be nearly all of its time.
  const features = name === 'mean' ? training.features.slice(0, 1) : training.features;
  const model = await fitTable(name, settings, { ...training, features }, context);
  const arrays: Record<string, ArrayLike<number> & { byteLength: number }> = model.model.fitted.arrays;
  const learned = Object.entries(arrays).filter(([key]) => !key.startsWith('history/'));
  return {
    trainingLoss: Float64Array.from(arrays['history/loss'] ?? []),
    validationLoss: Float64Array.from(arrays['history/validationLoss'] ?? []),
    bytes: learned.reduce((sum, [, { byteLength }]) => sum + byteLength, 0),
    predict: async (rows) => (await predictTable(model, training.table, context, rows)).predictions,
  };
}

export async function loadOwnModel(module: string): Promise<OwnModel> {
  const exported = await import(/* @vite-ignore */ /* webpackIgnore: true */ module).catch((error: Error) => {
    throw new InputError(`Cannot load the model ${module}: ${error.message}`);
  });
  if (typeof exported.fit === 'function' && typeof exported.predict === 'function') return exported;
  throw new InputError(`${module} must export the functions fit and predict.`);
}

type WithHistory = { readonly history?: readonly { loss: number; validationLoss?: number }[] } | undefined;

export async function fitOwn(
  module: string,
  settings: SettingValues,
  training: Selection,
  context: FitContext,
): Promise<Learner> {
  const { fit, predict } = await loadOwnModel(module);
  const encoding = fitEncoding(training);
  const featuresOf = (rows: Int32Array): Matrix => encodeRows(encoding, training.table, rows);
  const fitted = await fit(settings, featuresOf(training.rows), targetRows(training), context);
  const history = (fitted as WithHistory)?.history ?? [];
  return {
    trainingLoss: Float64Array.from(history, ({ loss }) => loss),
    validationLoss: Float64Array.from(history.flatMap(({ validationLoss }) => validationLoss ?? [])),
    bytes: Number.NaN,
    async predict(rows: Int32Array): Promise<Matrix> {
      const predictions = await predict(fitted, featuresOf(rows), context);
      if (predictions?.values?.length === rows.length * training.targets.length) return predictions;
      throw new InputError(`predict in ${module} must give a matrix of ${rows.length} x ${training.targets.length}.`);
    },
  };
}
