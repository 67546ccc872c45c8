// From trials to scores, and from pairs of trials to differences and verdicts.
import { mean, type TrialCounts, type TrialResult } from '@radiograd/experiment';
import type { Fold } from './folds.ts';
import {
  confidenceOfEach,
  type Design,
  type FoldValue,
  type Interval,
  pairedInterval,
  pooledMean,
} from './interval.ts';
import type { Arm } from './plan.ts';
import type { CheckedStudy, Metric } from './study.ts';

/** One arm on one fold. `rowsUsed` counts the training rows that it got, and `scores` has one for each target. */
export type TrialRecord = Fold &
  (
    | {
        readonly status: 'finished' | 'diverged';
        readonly rowsUsed: number;
        readonly scores: readonly number[];
        readonly result: TrialResult;
      }
    | { readonly status: 'failed'; readonly error: Error }
  );

export type FinishedTrial = Extract<TrialRecord, { scores: unknown }>;

export interface ArmRun {
  readonly arm: Arm;
  /** Arms that train the same have the very same list. */
  readonly trials: readonly TrialRecord[];
  /** The same for arms that differ only in their share of the rows. */
  readonly family: string;
}

/** The figures come from the trials that finished, and are null if none did. */
export interface ArmResult {
  readonly name: string;
  readonly model: string;
  readonly share: number;
  /** Arms with the same number differ only in their share of the rows. */
  readonly family: number;
  readonly score: number | null;
  readonly perTarget: readonly number[] | null;
  readonly diverged: number;
  readonly failed: number;
  /** Why the first failed trial did. */
  readonly error?: string;
  readonly trials: readonly TrialRecord[];
}

export type Verdict =
  | 'better'
  | 'worse'
  | 'no evidence of a difference'
  | 'the same as the base'
  | 'diverged'
  | 'failed'
  | 'cannot be compared';

export interface VariantResult extends ArmResult {
  /** Its score less the base's, on the folds where both finished. */
  readonly difference: number | null;
  readonly interval: Interval | null;
  readonly verdict: Verdict;
}

export interface DataFacts {
  readonly design: Design;
  readonly seed: number;
  readonly rows: number;
  readonly features: readonly string[];
  readonly targets: readonly string[];
  readonly splitBy?: 'group' | 'time';
}

export interface Ablation
  extends DataFacts,
    Pick<CheckedStudy, 'title' | 'data' | 'metric' | 'folds' | 'seeds' | 'confidence'> {
  readonly base: ArmResult;
  /** By name. */
  readonly variants: Readonly<Record<string, VariantResult>>;
  /** The variants' names, from the best score to the worst. */
  readonly ranking: readonly string[];
  /** How many different variants the intervals are widened for. */
  readonly comparisons: number;
  readonly trials: TrialCounts;
}

/** Differences below this share of the scores themselves are rounding noise. */
const ROUNDING_NOISE = 1e-12;

export const finishedAmong = (trials: readonly TrialRecord[]): FinishedTrial[] =>
  trials.filter((trial): trial is FinishedTrial => trial.status === 'finished');

/** 1 if a higher score is better, and -1 if a lower one is. */
const directionOf = (metric: Metric): number => (metric === 'r2' ? 1 : -1);

function resultOf({ arm: { name, model, share }, trials }: ArmRun, family: number): ArmResult {
  const finished = finishedAmong(trials);
  const pooled = (target: number): number =>
    pooledMean(finished.map(({ scores, testRows }) => ({ value: scores[target], testRows })));
  const perTarget = finished[0]?.scores.map((_, target) => pooled(target)) ?? null;
  const failures = trials.filter((trial) => trial.status === 'failed');
  const diverged = trials.length - finished.length - failures.length;
  const score = perTarget && mean(perTarget);
  const error = failures[0]?.error.message;
  return { name, model, share, family, score, perTarget, diverged, failed: failures.length, error, trials };
}

function pairedDifferences(variant: ArmResult, base: ArmResult): FoldValue[] {
  return variant.trials.flatMap((own, at) => {
    const theirs = base.trials[at];
    if (own.status !== 'finished' || theirs.status !== 'finished') return [];
    const difference = mean(own.scores) - mean(theirs.scores);
    const isNoise = Math.abs(difference) <= ROUNDING_NOISE * Math.abs(mean(theirs.scores));
    return { value: isNoise ? 0 : difference, testRows: own.testRows };
  });
}

function verdictOf(variant: ArmResult, base: ArmResult, interval: Interval | null, direction: number): Verdict {
  if (variant.trials === base.trials) return 'the same as the base';
  // The trials that survive flatter a variant, so it is never called better for them.
  if (variant.failed > 0) return 'failed';
  if (variant.diverged > 0) return 'diverged';
  if (!interval) return 'cannot be compared';
  if (!(interval[0] > 0 || interval[1] < 0)) return 'no evidence of a difference';
  return direction * interval[0] > 0 ? 'better' : 'worse';
}

/** `runs` starts with the base's. */
export function summarize(
  study: CheckedStudy,
  runs: readonly ArmRun[],
  facts: DataFacts,
  trials: TrialCounts,
): Ablation {
  const { title, data, metric, folds, seeds, confidence } = study;
  const [first] = runs[0].trials;
  // If nothing at all could be trained, the fault lies with the data or the base.
  if (first.status === 'failed' && runs.every((run) => run.trials.every(({ status }) => status === 'failed'))) {
    throw first.error;
  }

  // A grid often holds the base itself, which is no variant.
  const kept = runs.filter(({ arm, trials }) => arm.path[0] !== 'grid' || trials !== runs[0].trials);
  const families = [...new Set(kept.map(({ family }) => family))];
  const [base, ...others] = kept.map((run) => resultOf(run, families.indexOf(run.family)));
  const comparisons = new Set(kept.map((run) => run.trials)).size - 1;
  const direction = directionOf(metric);
  const variants = others.map((variant): VariantResult => {
    const differences = pairedDifferences(variant, base);
    const difference = differences.length > 0 ? pooledMean(differences) : null;
    const interval =
      differences.length > 1
        ? pairedInterval(differences, facts.design, confidenceOfEach(confidence, comparisons))
        : null;
    return { ...variant, difference, interval, verdict: verdictOf(variant, base, interval, direction) };
  });
  const byName = Object.fromEntries(variants.map((variant) => [variant.name, variant]));
  const ranking = rank(variants, metric).map(({ name }) => name);
  return {
    title,
    data,
    metric,
    folds,
    seeds,
    confidence,
    ...facts,
    base,
    variants: byName,
    ranking,
    comparisons,
    trials,
  };
}

/** From the best score to the worst. An arm with a diverged or failed trial comes after all that have none. */
export function rank<Result extends ArmResult>(arms: readonly Result[], metric: Metric): Result[] {
  const isSound = ({ diverged, failed }: ArmResult): number => Number(diverged + failed === 0);
  const merit = ({ score }: ArmResult): number => (score === null ? -Number.MAX_VALUE : directionOf(metric) * score);
  return arms.toSorted((a, b) => isSound(b) - isSound(a) || merit(b) - merit(a));
}
