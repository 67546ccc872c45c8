import { InputError } from '@radiograd/core';
import { type ModelName, parseSettings, searchSpace } from '@radiograd/regressors';
import { type Dataset, linksAmong } from './dataset.ts';
import type { TrialCounts } from './jobs.ts';
import type { SettingValues } from './learner.ts';
import { mean } from './metrics.ts';
import { type RunOptions, type TrialRunner, type Workload, withTrials } from './runner.ts';
import { type Attempt, ROUND, search } from './search.ts';
import type { Candidate, SearchSpace } from './search-space.ts';
import { mostFolds } from './splits.ts';
import { type FoldChoice, rowsOfSplit } from './trial.ts';

/** A model with its settings checked, and the part of them that a search may change. */
export interface Contender {
  readonly model: ModelName;
  readonly settings: SettingValues;
  readonly space: SearchSpace;
  /** The most candidates to try; 0 for no search. */
  readonly budget: number;
}

export interface Tuning {
  /** The winner, in full. */
  readonly settings: SettingValues;
  /** The first is the defaults. A loss is the cross-validated MSE over the targets' variance: about 1 - R². */
  readonly attempts: readonly Attempt[];
}

const INNER_FOLDS = 3;
/** The search's own time grows with the square of its budget. */
const MOST_CANDIDATES = 1000;

/** `fixed` are the user's own settings, which a search leaves as they are. */
export function contenderOf(model: ModelName, fixed: Readonly<Record<string, unknown>>, budget: number): Contender {
  if (!Number.isInteger(budget) || budget < 0 || budget > MOST_CANDIDATES) {
    throw new InputError(`A search tries a whole number of settings up to ${MOST_CANDIDATES}, not ${budget}.`);
  }
  const settings = parseSettings(model, fixed) as SettingValues;
  const free = budget > 0 ? Object.entries(searchSpace(model)).filter(([name]) => !Object.hasOwn(fixed, name)) : [];
  return { model, settings, space: Object.fromEntries(free), budget: free.length > 0 ? budget : 0 };
}

export function searchWorkload({ budget }: Contender): Omit<Workload, 'task'> {
  return { trials: budget * INNER_FOLDS, atOnce: Math.min(budget, ROUND) * INNER_FOLDS };
}

/** Searches by cross-validation inside the training rows of `outer`, with the dataset's groups or order in time. */
export async function tuneWithin(
  runner: TrialRunner,
  { model, settings, space, budget }: Contender,
  outer: readonly FoldChoice[],
): Promise<Tuning> {
  if (budget === 0) return { settings, attempts: [] };
  const { dataset, seed } = runner;
  const { train } = rowsOfSplit(dataset, outer, seed);
  const folds = Math.min(INNER_FOLDS, mostFolds(train.length, linksAmong(dataset, train)));
  if (folds < 2) {
    const what = dataset.links ? `distinct ${dataset.links.kind}s` : 'rows';
    throw new InputError(`Tuning must split the training rows again, but they have too few ${what}. Leave out --tune.`);
  }

  async function lossOf(candidate: Candidate): Promise<number> {
    const trial = { model, settings: { ...settings, ...candidate }, keepPredictions: false };
    const outcomes = await Promise.all(
      Array.from({ length: folds }, (_, fold) => runner.run({ ...trial, split: [...outer, { folds, fold }] })),
    );
    const loss = mean(outcomes.map((outcome) => (outcome instanceof Error ? Number.NaN : outcome.loss)));
    return Number.isNaN(loss) ? Number.POSITIVE_INFINITY : loss;
  }
  const start = Object.fromEntries(
    Object.entries(settings).filter(([name]) => Object.hasOwn(space, name)),
  ) as Candidate;
  const attempts = await search(space, lossOf, { budget, seed, start });
  const best = attempts.reduce((leader, attempt) => (attempt.loss < leader.loss ? attempt : leader));
  return { settings: { ...settings, ...best.candidate }, attempts };
}

/** The best of `budget` candidates for a model of the whole dataset. Settings in `fixed` are not searched. */
export async function tune(
  dataset: Dataset,
  model: ModelName,
  fixed: Readonly<Record<string, unknown>>,
  budget: number,
  options: RunOptions = {},
): Promise<Tuning & { readonly trials: TrialCounts }> {
  const contender = contenderOf(model, fixed, budget);
  return withTrials(dataset, { task: `tuning ${model}`, ...searchWorkload(contender) }, options, async (runner) => ({
    ...(await tuneWithin(runner, contender, [])),
    trials: runner.counts,
  }));
}
