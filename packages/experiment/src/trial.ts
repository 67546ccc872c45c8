import { applyScaler, fitScaler, type Matrix } from '@radiograd/core';
import { type FitContext, parseModelName, type Selection, targetRows } from '@radiograd/regressors';
import { resolveBackend } from './backend.ts';
import { type Dataset, linksAmong } from './dataset.ts';
import { fitBuiltIn, fitOwn, type Learner, type SettingValues } from './learner.ts';
import { score } from './metrics.ts';
import { sampleRows } from './sampling.ts';
import { assignFolds, type Split, splitOfFold } from './splits.ts';

export interface FoldChoice {
  readonly folds: number;
  readonly fold: number;
}

/** One model trained on one split and scored, as JSON. With the dataset, it decides the result in full. */
export interface Trial {
  readonly model: string;
  /** The URL of a user's own model, and whatever tells its code apart in the cache. Such a trial runs only locally. */
  readonly module?: string;
  readonly moduleVersion?: string;
  readonly settings: SettingValues;
  /** Features that the model does not get. */
  readonly ignore?: readonly string[];
  /** The model gets this share of the training rows. A smaller share is part of a larger one. */
  readonly share?: number;
  /** The model learns the targets' logarithms. It is scored in their own units all the same. */
  readonly logTargets?: boolean;
  /** Each entry splits the training rows of the one before, so a search never meets the outer test rows. */
  readonly split: readonly FoldChoice[];
  /** Past this many, the training rows are a random subsample. */
  readonly mostTrainRows?: number;
  readonly seed: number;
  readonly backend: string;
  readonly keepPredictions: boolean;
  /** A divergence is then a result, whose errors are NaN and which the cache keeps, rather than an error. */
  readonly keepDivergence?: boolean;
}

export type TrialResult = {
  /** The test rows' mean squared error, with each target in units of its deviation in training. */
  readonly loss: number;
  /** For each target, in its own units. */
  readonly mse: Float64Array;
  readonly mae: Float64Array;
  /** For each test row, its targets; empty unless the trial keeps them. */
  readonly predictions: Float64Array;
  /** The size of the subsample that it trained on, or 0 if it had every training row. */
  readonly subsampleRows: number;
  /** As in `Learner`. */
  readonly trainingLoss: Float64Array;
  readonly validationLoss: Float64Array;
  readonly modelBytes: number;
  readonly fitSeconds: number;
  readonly predictSeconds: number;
};

/** What all the trials of a run have in common. */
export interface TrialContext {
  readonly dataset: Dataset;
  readonly threadsEach: number;
}

/** The rows of the table that a nested split trains and tests on. */
export function rowsOfSplit(dataset: Dataset, split: readonly FoldChoice[], seed: number): Split {
  return split.reduce(
    ({ train: rows }: Split, { folds, fold }) => {
      const { train, test } = splitOfFold(assignFolds(rows.length, folds, seed, linksAmong(dataset, rows)), fold);
      return { train: train.map((place) => rows[place]), test: test.map((place) => rows[place]) };
    },
    { train: dataset.rows, test: new Int32Array() },
  );
}

/** The selection with each target replaced by its logarithm. */
function withLogTargets(selection: Selection): Selection {
  const columns = selection.table.columns.map((column) =>
    column.kind === 'number' && selection.targets.includes(column.name)
      ? { ...column, values: column.values.map(Math.log) }
      : column,
  );
  return { ...selection, table: { ...selection.table, columns } };
}

/** The part of the training rows, and of their columns, that the model gets. */
function trainingPart(trial: Trial, dataset: Dataset, train: Int32Array): Selection {
  const { share = 1, mostTrainRows = Number.POSITIVE_INFINITY, logTargets } = trial;
  const count = Math.min(Math.max(1, Math.round(share * train.length)), mostTrainRows);
  const ignored = new Set(trial.ignore);
  const features = dataset.features.filter((name) => !ignored.has(name));
  const part = { ...dataset, features, rows: sampleRows(train, count, trial.seed, 'subsample') };
  return logTargets ? withLogTargets(part) : part;
}

/** Stands in for a model whose training diverged. */
function divergedLearner(targets: number): Learner {
  const predict = async ({ length }: Int32Array): Promise<Matrix> => ({
    rows: length,
    columns: targets,
    values: new Float64Array(length * targets).fill(Number.NaN),
  });
  return { trainingLoss: new Float64Array(), validationLoss: new Float64Array(), bytes: Number.NaN, predict };
}

function fitLearner(trial: Trial, training: Selection, context: FitContext): Promise<Learner> {
  const fitting =
    trial.module === undefined
      ? fitBuiltIn(parseModelName(trial.model), trial.settings, training, context)
      : fitOwn(trial.module, trial.settings, training, context);
  return fitting.catch((error) => {
    if (trial.keepDivergence && error?.name === 'DivergenceError') return divergedLearner(training.targets.length);
    throw error;
  });
}

export async function runTrial(
  trial: Trial,
  { dataset, threadsEach }: TrialContext,
  signal?: AbortSignal,
): Promise<TrialResult> {
  const { seed } = trial;
  const { train, test } = rowsOfSplit(dataset, trial.split, seed);
  const training = trainingPart(trial, dataset, train);
  const context = { backend: resolveBackend(trial.backend, threadsEach), threads: threadsEach, signal, seed };

  const start = performance.now();
  const { predict, bytes, ...curves } = await fitLearner(trial, training, context);
  const fitted = performance.now();
  const outputs = await predict(test);
  const predictions = trial.logTargets ? { ...outputs, values: outputs.values.map(Math.exp) } : outputs;
  const predicted = performance.now();

  const truth = targetRows(dataset, test);
  const scaler = fitScaler(targetRows(dataset, train));
  const { perTarget } = score(truth, predictions);
  return {
    loss: score(applyScaler(scaler, truth), applyScaler(scaler, predictions)).mse,
    mse: Float64Array.from(perTarget, ({ mse }) => mse),
    mae: Float64Array.from(perTarget, ({ mae }) => mae),
    predictions: trial.keepPredictions ? predictions.values : new Float64Array(),
    subsampleRows: training.rows.length < train.length ? training.rows.length : 0,
    ...curves,
    modelBytes: bytes,
    fitSeconds: (fitted - start) / 1000,
    predictSeconds: (predicted - fitted) / 1000,
  };
}
