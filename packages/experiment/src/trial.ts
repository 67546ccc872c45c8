import { applyScaler, fitScaler } from '@radiograd/core';
import { fitTable, type Json, type ModelName, predictTable, targetRows } from '@radiograd/regressors';
import { resolveBackend } from './backend.ts';
import { type Dataset, linksAmong } from './dataset.ts';
import { score } from './metrics.ts';
import { sampleRows } from './sampling.ts';
import { assignFolds, type Split, splitOfFold } from './splits.ts';

export type SettingValues = Readonly<Record<string, Json | undefined>>;

export interface FoldChoice {
  readonly folds: number;
  readonly fold: number;
}

/** One model trained on one split and scored, as JSON. With the dataset, it decides the result in full. */
export interface Trial {
  readonly model: ModelName;
  readonly settings: SettingValues;
  /** Each entry splits the training rows of the one before, so a search never meets the outer test rows. */
  readonly split: readonly FoldChoice[];
  /** Past this many, the training rows are a random subsample. */
  readonly mostTrainRows?: number;
  readonly seed: number;
  readonly backend: string;
  readonly keepPredictions: boolean;
}

export type TrialResult = {
  /** The test rows' mean squared error, with each target in units of its deviation in training. */
  readonly loss: number;
  /** For each test row, its targets; empty unless the trial keeps them. */
  readonly predictions: Float64Array;
  /** The size of the subsample that it trained on, or 0 if it had every training row. */
  readonly subsampleRows: number;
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

/** Encoding, filling and scaling are all learned from the training rows, inside `fitTable`. */
export async function runTrial(
  trial: Trial,
  { dataset, threadsEach }: TrialContext,
  signal?: AbortSignal,
): Promise<TrialResult> {
  const { seed, mostTrainRows = Number.POSITIVE_INFINITY } = trial;
  const { train, test } = rowsOfSplit(dataset, trial.split, seed);
  const rows = sampleRows(train, mostTrainRows, seed, 'subsample');
  const resources = { backend: resolveBackend(trial.backend, threadsEach), threads: threadsEach, signal };

  // The mean looks at no feature, and encoding them all would be nearly all of its time.
  const features = trial.model === 'mean' ? dataset.features.slice(0, 1) : dataset.features;

  const start = performance.now();
  const model = await fitTable(trial.model, trial.settings, { ...dataset, features, rows }, { ...resources, seed });
  const fitted = performance.now();
  const { predictions } = await predictTable(model, dataset.table, resources, test);
  const predicted = performance.now();

  const scaler = fitScaler(targetRows(dataset, train));
  return {
    loss: score(applyScaler(scaler, targetRows(dataset, test)), applyScaler(scaler, predictions)).mse,
    predictions: trial.keepPredictions ? predictions.values : new Float64Array(),
    subsampleRows: rows.length < train.length ? rows.length : 0,
    fitSeconds: (fitted - start) / 1000,
    predictSeconds: (predicted - fitted) / 1000,
  };
}
