import { createMatrix, InputError, type Matrix, rowOf, selectRows } from '@radiograd/core';
import { type ModelName, modelNames, parseModelName, targetRows } from '@radiograd/regressors';
import { type Dataset, linksAmong } from './dataset.ts';
import type { TrialCounts } from './jobs.ts';
import type { SettingValues } from './learner.ts';
import { type Evaluation, mean, type Scores, score, standardDeviation, summarizeScores } from './metrics.ts';
import { type RunOptions, type TrialRunner, withTrials } from './runner.ts';
import { assignFolds, rowsWhere } from './splits.ts';
import type { TrialResult } from './trial.ts';
import { type Contender, contenderOf, searchWorkload, tuneWithin } from './tune.ts';

export interface CompareOptions extends RunOptions {
  /** Every model by default. The mean is always added, as the floor. */
  readonly models?: readonly string[];
  /** By model, the settings that differ from the defaults. A search leaves them as they are. */
  readonly settings?: Readonly<Record<string, Readonly<Record<string, unknown>>>>;
  readonly folds?: number;
  /** How many candidate settings to try for each model in each fold. */
  readonly tune?: number;
}

/** Its scores come from the pooled out-of-fold predictions. */
export interface Standing extends Evaluation {
  readonly model: ModelName;
  /** The standard deviation of the folds' own scores. */
  readonly spread: Evaluation;
  /** The mean for one fold, without any search. */
  readonly fitSeconds: number;
  readonly predictSeconds: number;
  /** The rows that each fold trained on, if the model could not afford them all. */
  readonly subsampleRows?: number;
  /** What each fold trained with. */
  readonly settings: readonly SettingValues[];
  /** One row for each tested row. */
  readonly predictions: Matrix;
}

export interface Failure {
  readonly model: ModelName;
  readonly error: Error;
}

export interface Comparison {
  /** The tested rows, as places in the table, with the fold that tested each and its targets. */
  readonly rows: Int32Array;
  readonly foldOfRow: Int32Array;
  readonly truth: Matrix;
  readonly folds: number;
  /** The best R² first. */
  readonly standings: readonly Standing[];
  readonly failures: readonly Failure[];
  readonly trials: TrialCounts;
}

type TestedRows = Pick<Comparison, 'rows' | 'foldOfRow' | 'truth'>;
type FoldResult = TrialResult & { readonly settings: SettingValues };

function contendersOf({ models = modelNames, settings = {}, tune = 0 }: CompareOptions): Contender[] {
  const names = new Set(['mean', ...models].map(parseModelName));
  for (const name of Object.keys(settings)) {
    if (names.has(parseModelName(name))) continue;
    throw new InputError(`There are settings for ${name}, but it is not among the models compared. Add it to them.`);
  }
  // The registry lists the quick models first. Starting with the slow ones leaves no core idle at the end.
  const slowestFirst = modelNames.filter((name) => names.has(name)).reverse();
  return slowestFirst.map((name) => contenderOf(name, settings[name] ?? {}, tune));
}

function testedRows(dataset: Dataset, folds: number, seed: number): TestedRows {
  const { testedIn } = assignFolds(dataset.rows.length, folds, seed, linksAmong(dataset, dataset.rows));
  const places = rowsWhere(testedIn.length, (place) => testedIn[place] >= 0);
  const rows = places.map((place) => dataset.rows[place]);
  return { rows, foldOfRow: places.map((place) => testedIn[place]), truth: targetRows(dataset, rows) };
}

async function runFold(
  runner: TrialRunner,
  contender: Contender,
  folds: number,
  fold: number,
): Promise<FoldResult | Error> {
  const split = [{ folds, fold }];
  const { settings } = await tuneWithin(runner, contender, split);
  const outcome = await runner.run({ model: contender.model, settings, split, keepPredictions: true });
  return outcome instanceof Error ? outcome : { ...outcome, settings };
}

function standingOf(model: ModelName, results: readonly FoldResult[], { foldOfRow, truth }: TestedRows): Standing {
  const predictions = createMatrix(truth.rows, truth.columns);
  const foldScores = results.map((result, fold) => {
    const places = rowsWhere(truth.rows, (place) => foldOfRow[place] === fold);
    const own = { rows: places.length, columns: truth.columns, values: result.predictions };
    for (let row = 0; row < own.rows; row++) predictions.values.set(rowOf(own, row), places[row] * own.columns);
    return score(selectRows(truth, places), own);
  });
  const spreadOf = (scores: readonly Scores[]): Scores => summarizeScores(scores, standardDeviation);
  const perTarget = foldScores[0].perTarget.map((_, target) =>
    spreadOf(foldScores.map((fold) => fold.perTarget[target])),
  );
  return {
    model,
    ...score(truth, predictions),
    spread: { ...spreadOf(foldScores), perTarget },
    fitSeconds: mean(results.map(({ fitSeconds }) => fitSeconds)),
    predictSeconds: mean(results.map(({ predictSeconds }) => predictSeconds)),
    subsampleRows: results.findLast(({ subsampleRows }) => subsampleRows > 0)?.subsampleRows,
    settings: results.map(({ settings }) => settings),
    predictions,
  };
}

/** Cross-validates models on the same folds. A model that fails in any fold is listed apart, with no score. */
export async function compare(dataset: Dataset, options: CompareOptions = {}): Promise<Comparison> {
  const { folds = 5, seed = 0 } = options;
  const contenders = contendersOf(options);
  const tested = testedRows(dataset, folds, seed);
  const workload = { task: 'comparing', trials: 0, atOnce: 0 };
  for (const { trials, atOnce } of contenders.map(searchWorkload)) {
    workload.trials += folds * (trials + 1);
    workload.atOnce += folds * Math.max(atOnce, 1);
  }

  return withTrials(dataset, workload, options, async (runner) => {
    // Fold by fold, so that the first trials foretell the time that the rest will take.
    const byFold = await Promise.all(
      Array.from({ length: folds }, (_, fold) =>
        Promise.all(contenders.map((contender) => runFold(runner, contender, folds, fold))),
      ),
    );
    const standings: Standing[] = [];
    const failures: Failure[] = [];
    contenders.forEach(({ model }, at) => {
      const outcomes = byFold.map((fold) => fold[at]);
      const error = outcomes.find((outcome) => outcome instanceof Error);
      if (error) failures.push({ model, error });
      else standings.unshift(standingOf(model, outcomes as FoldResult[], tested));
    });
    // If even the mean fails, the fault lies with the data.
    if (standings.length === 0) throw failures[0].error;
    return { ...tested, folds, standings: standings.sort((a, b) => b.r2 - a.r2), failures, trials: runner.counts };
  });
}
