// The trials of the arms that share one dataset.
import { type RunOptions, type Trial, type TrialCounts, type TrialResult, withTrials } from '@radiograd/experiment';
import { within } from './check.ts';
import { checkPositiveTargets, droppedFeatures, type StudyData } from './data.ts';
import type { Fold, Layout } from './folds.ts';
import { moduleUrl } from './own-models.ts';
import type { Arm } from './plan.ts';
import type { ArmRun, TrialRecord } from './summary.ts';

type Request = Pick<Trial, 'model' | 'module' | 'moduleVersion' | 'settings' | 'ignore' | 'logTargets' | 'share'>;

/** What an arm asks of its trials, in one spelling, so that a finished trial is found again under any name. */
export function requestOf(arm: Arm, data: StudyData): Request {
  const { path, model, own, settings, logTargets, share } = arm;
  return within(path, () => {
    if (logTargets) checkPositiveTargets(data.dataset);
    const ignore = droppedFeatures(arm, data);
    return {
      model,
      module: own && moduleUrl(own),
      moduleVersion: own?.version,
      settings,
      ignore,
      logTargets,
      share,
    };
  });
}

function recordOf(fold: Fold, outcome: TrialResult | Error, { scoresOf }: Layout): TrialRecord {
  if (outcome instanceof Error) return { ...fold, status: 'failed', error: outcome };
  const scores = scoresOf(outcome);
  const status = scores.every(Number.isFinite) ? 'finished' : 'diverged';
  return { ...fold, status, rowsUsed: outcome.subsampleRows || fold.trainRows, scores, result: outcome };
}

export async function runArms(
  arms: readonly Arm[],
  data: StudyData,
  layout: Layout,
  task: string,
  options: RunOptions,
): Promise<{ runs: ArmRun[]; counts: TrialCounts }> {
  const requests = arms.map((arm) => requestOf(arm, data));
  const keys = requests.map((request) => JSON.stringify(request));
  // Arms that ask for the same share their trials.
  const distinct = new Map(requests.map((request, at) => [keys[at], request]));
  const trials = distinct.size * layout.folds.length;

  return withTrials(data.dataset, { task, trials, atOnce: trials }, options, async ({ run, counts }) => {
    async function runOne(request: Request, fold: Fold): Promise<TrialRecord> {
      const place = { seed: fold.seed, split: [{ folds: fold.folds, fold: fold.fold }] };
      return recordOf(fold, await run({ ...request, ...place, keepPredictions: false, keepDivergence: true }), layout);
    }
    // Fold by fold, so that the first trials foretell the time that the rest will take.
    const byFold = await Promise.all(
      layout.folds.map((fold) => Promise.all([...distinct.values()].map((request) => runOne(request, fold)))),
    );
    const records = new Map([...distinct.keys()].map((key, at) => [key, byFold.map((fold) => fold[at])]));
    const runs = arms.map((arm, at) => ({
      arm,
      trials: records.get(keys[at]) as TrialRecord[],
      family: JSON.stringify([arm.dataSettings, { ...requests[at], share: 1 }]),
    }));
    return { runs, counts };
  });
}
