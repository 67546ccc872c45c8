// Every estimator's answers on the test frames, in one form, and their errors.
import { mean } from '@radiograd/experiment';
import { IMPAIRMENT_NAMES, IMPAIRMENT_RANGES, type ImpairmentName } from '@radiograd/radio/frame';
import type { RecordColumns } from '@radiograd/report';
import { classicalJob, networkJob, singleJobs, tinyJob } from './jobs/list.ts';
import type { NetworkJob } from './jobs/network.ts';
import type { Job } from './jobs/run.ts';
import type { StudyRun } from './section.ts';

/** An estimator's value for one parameter of one test frame. */
export type Estimates = (row: number, name: ImpairmentName) => number;

/** An estimator's runs: one for each seed, or only one if it was not repeated. */
export type Runs = readonly Estimates[];

/** From a job that estimates all six parameters. */
export async function estimatesOf({ run }: StudyRun, job: Job): Promise<Estimates> {
  const { predictions } = await run(job);
  return (row, name) => predictions[row * IMPAIRMENT_NAMES.length + IMPAIRMENT_NAMES.indexOf(name)];
}

/** From six jobs that estimate one parameter each. */
export async function singleEstimatesOf({ run }: StudyRun, jobs: readonly NetworkJob[]): Promise<Estimates> {
  const results = await Promise.all(jobs.map(run));
  return (row, name) => results[IMPAIRMENT_NAMES.indexOf(name)].predictions[row];
}

export function overSeeds<Value>({ size }: StudyRun, make: (repeat: number) => Promise<Value>): Promise<Value[]> {
  return Promise.all(Array.from({ length: size.seeds }, (_, repeat) => make(repeat)));
}

const once = (study: StudyRun, job: Job): Promise<Runs> => Promise.all([estimatesOf(study, job)]);

export const guessTheMean: Estimates = (_, name) => mean(IMPAIRMENT_RANGES[name]);

/** The estimators in the fixed channel. */
export const estimators = {
  'Guessing the mean': async () => [guessTheMean],
  'Joint network': (study) => overSeeds(study, (repeat) => estimatesOf(study, networkJob(study.size, { repeat }))),
  'Single networks': (study) =>
    overSeeds(study, (repeat) => singleEstimatesOf(study, singleJobs(study.size, { repeat }))),
  'Least squares, raw': (study) => once(study, classicalJob('raw')),
  'Least squares, clipped': (study) => once(study, classicalJob('clipped')),
  'Tiny network': (study) => once(study, tinyJob('fixed')),
  'Posterior mean': (study) => once(study, classicalJob('posterior')),
} satisfies Record<string, (study: StudyRun) => Promise<Runs>>;

export type EstimatorName = keyof typeof estimators;

export const estimatorNames = Object.keys(estimators) as EstimatorName[];

export function runsOf(study: StudyRun, names: readonly EstimatorName[]): Promise<Runs[]> {
  return Promise.all(names.map((name) => estimators[name](study)));
}

/** Where a gain is smaller, the angles are hardly defined, and a few such frames decide their MSE. */
export const LEAST_GAIN = 0.25;

/** The test frames, or those at one SNR, or those with both gains at least as given. */
export function testRows(
  { truth }: StudyRun,
  { snrDb, leastGain = 0 }: { snrDb?: number; leastGain?: number } = {},
): number[] {
  return truth.flatMap(({ impairments: { Ig, Qg }, snrDb: own }, row) =>
    own === (snrDb ?? own) && Math.min(Ig, Qg) >= leastGain ? row : [],
  );
}

/** The mean squared error of each run. */
export function errorsOf({ truth }: StudyRun, runs: Runs, name: ImpairmentName, rows: readonly number[]): number[] {
  return runs.map((estimates) => mean(rows.map((row) => (estimates(row, name) - truth[row].impairments[name]) ** 2)));
}

export function byParameter<Value>(of: (name: ImpairmentName) => Value): Record<ImpairmentName, Value> {
  return Object.fromEntries(IMPAIRMENT_NAMES.map((name) => [name, of(name)])) as Record<ImpairmentName, Value>;
}

/** Each parameter's MSE, averaged over the runs. */
export function meanErrors(
  study: StudyRun,
  runs: Runs,
  rows: readonly number[] = testRows(study),
): Record<ImpairmentName, number> {
  return byParameter((name) => mean(errorsOf(study, runs, name, rows)));
}

export const errorColumns: RecordColumns = byParameter((heading) => ({ heading, exponent: true }));
