import { dacGainDataset } from '@radiograd/datasets';
import { hashArrays, resolveBackend } from '@radiograd/experiment';
import type { StudyOptions, StudyResult } from '@radiograd/report';
import { makeSections, withCommas, withSharedJobs } from '@radiograd/study';
import { assumptions } from './assumptions.ts';
import { FOLDS, studyData } from './data.ts';
import { costOf, type Job, queueKind, type Runners, runJob, type Shared } from './jobs/run.ts';
import { presets, type StudySize } from './presets.ts';
import type { Section } from './section.ts';
import { table6 } from './tables/baselines.ts';
import { figure10, figure11, figure12 } from './tables/carrier-count.ts';
import { table5 } from './tables/cost.ts';
import { figure5, table2 } from './tables/distributions.ts';
import { figure13, table7 } from './tables/example.ts';
import { table4 } from './tables/importance.ts';
import { figure7, figure9 } from './tables/learning.ts';
import { quantileError } from './tables/quantile-error.ts';
import { figure8, table3 } from './tables/scores.ts';
import { figure4, table1 } from './tables/setup.ts';

/** In the paper's order. */
export const sections: Readonly<Record<string, Section>> = {
  table1,
  figure4,
  table2,
  figure5,
  figure7,
  table3,
  figure8,
  figure9,
  table4,
  figure10,
  figure11,
  figure12,
  table5,
  table6,
  table7,
  figure13,
  'quantile-error': quantileError,
};

/** These simulate their own signals, so a few rows can stand in for the dataset. */
const WITHOUT_ROWS = ['table1', 'figure4', 'table2', 'figure5', 'table7'];

/** A job holds its rows, and its model about twice as much again. */
const COPIES = 3;
/** What a thread takes beside that, and what all of them may take for a run to stay within 4 GB. */
const [THREAD_BYTES, MOST_BYTES] = [300e6, 2.5e9];

function describeSize({ rows, samples, folds, epochs }: StudySize): string {
  return `${withCommas(rows)} rows of ${withCommas(samples)} samples, ${folds} of ${FOLDS} folds, at most ${epochs.DNN} epochs`;
}

export async function runAtSize(size: StudySize, options: StudyOptions): Promise<StudyResult> {
  const { seed, tables, threads, queue, signal } = options;
  const resources = { backend: resolveBackend(options.backend, 1), threads: 1, signal };
  const backend = resources.backend.name;
  const rows = tables.every((name) => WITHOUT_ROWS.includes(name)) ? FOLDS : size.rows;
  const data = studyData(await dacGainDataset({ rows, samples: size.samples, seed }, options));
  const dataHash = await hashArrays([data.features.values, data.labels.values]);

  const jobBytes = COPIES * data.features.values.byteLength;
  const jobOptions = {
    ...options,
    task: 'running the DAC gain study',
    lanes: Math.min(threads, Math.floor(MOST_BYTES / (THREAD_BYTES + jobBytes))),
    usesBackend: (job: Job) => job.kind === 'network',
    costOf: (job: Job) => costOf(job, data),
    dataHash: `${dataHash} seed ${seed} on ${backend}`,
    remote: queue && { queue, kind: queueKind, data: { data, backend }, jobBytes },
  };
  const kind = {
    worker: queueKind.worker,
    run: (job: Job, shared: Shared) => runJob(job, shared, signal),
  };
  const models: Record<string, Uint8Array> = {};
  const made = await withSharedJobs<Runners, Shared, Pick<StudyResult, 'tables' | 'claims'>>(
    kind,
    { data, backend },
    jobOptions,
    (run) => makeSections(sections, tables, { size, data, run, resources, models }),
  );

  return {
    title: 'Deep Learning-Based Gain Estimation for Multi-User Software Defined Radios in Aircraft Communications',
    size:
      size === presets.paper
        ? `Full size: ${describeSize(size)}.`
        : `Quick preset: ${describeSize(size)}. With fewer and noisier rows it scores lower ` +
          `than --preset paper (${describeSize(presets.paper)}).`,
    settings: { rows, samples: size.samples, epochs: size.epochs.DNN, folds: size.folds, seed, backend, dataHash },
    ...made,
    assumptions,
    models,
  };
}
