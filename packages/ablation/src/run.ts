// Runs every arm on every fold.
import type { Table } from '@radiograd/core';
import { describeDataset, type RunOptions, type TrialCounts, trialKind } from '@radiograd/experiment';
import { trialCache } from '@radiograd/files';
import { checkStudy } from './check.ts';
import { loadData } from './data.ts';
import { layOut } from './folds.ts';
import { checkOwnModel, type OwnModelSource, type OwnModels } from './own-models.ts';
import { type Arm, planStudy } from './plan.ts';
import type { AblationStudy } from './study.ts';
import { type Ablation, type ArmRun, type DataFacts, summarize } from './summary.ts';
import { requestOf, runArms } from './trials.ts';
import { inStudyWords, throwInStudyWords } from './wording.ts';

export interface AblateOptions<Own extends string = never> extends Omit<RunOptions, 'cache'> {
  /** Your own models, under the names that the study gives them. They run only on this machine. */
  readonly models?: Readonly<Record<Own, OwnModelSource>>;
  /** By default, finished trials are kept on disk. */
  readonly cache?: RunOptions['cache'] | boolean;
  /** Where they and the `dac-gain` dataset are kept. By default, the user's cache folder. */
  readonly cacheDirectory?: string;
  /** Told how the data were read, before any trial starts. */
  onNote?(sentence: string): void;
}

/** The arms that share each dataset. The base's come first. */
function armsByData(arms: readonly Arm[]): Arm[][] {
  const keys = arms.map(({ dataSettings }) => JSON.stringify(dataSettings));
  return [...new Set(keys)].map((key) => arms.filter((_, at) => keys[at] === key));
}

/** Trains a base and its variants on the same folds and seeds, and says how each variant differs. */
export async function ablate<const Own extends string = never>(
  given: AblationStudy<NoInfer<Own>>,
  options: AblateOptions<Own> = {},
): Promise<Ablation> {
  const { models = {} as OwnModels, seed = 0, onNote, cacheDirectory, cache: asked = true } = options;
  const cache = asked === true ? trialCache(onNote, cacheDirectory) : asked || undefined;
  const table = Array.isArray((given?.data as Table)?.columns) ? (given.data as Table) : undefined;
  const study = checkStudy(table ? { ...given, data: table.origin?.file ?? 'a table' } : given);
  const arms = planStudy(study, models);
  for (const { model, own } of arms) {
    if (!own) continue;
    await checkOwnModel(model, own);
    // The queue would refuse it too, but only after the trials on any earlier dataset.
    if (options.queue) trialKind.check({ model, module: own.module });
  }

  const counts: TrialCounts = { run: 0, cached: 0, failed: 0 };
  const runs: ArmRun[] = [];
  const batches = armsByData(arms);
  let facts: DataFacts | undefined;
  // One dataset at a time, since each may take gigabytes.
  for (const [index, batch] of batches.entries()) {
    const data = await loadData(study, table, batch[0].dataSettings, options).catch(throwInStudyWords);
    const layout = layOut(data.dataset, study, seed);
    if (index === 0) {
      // Every dataset of a study has the same columns, so a mistake in any arm shows before the first trial.
      for (const arm of arms) requestOf(arm, data);
      const { features, targets, rows, links } = data.dataset;
      facts = { design: layout.design, seed, rows: rows.length, features, targets, splitBy: links?.kind };
      for (const note of describeDataset(data.dataset)) onNote?.(inStudyWords(note));
    }
    const task = batches.length > 1 ? `ablating, on dataset ${index + 1} of ${batches.length}` : 'ablating';
    const finished = await runArms(batch, data, layout, task, { ...options, cache });
    runs.push(...finished.runs);
    for (const outcome of ['run', 'cached', 'failed'] as const) counts[outcome] += finished.counts[outcome];
  }
  return summarize(study, runs, facts as DataFacts, counts);
}
