import {
  coreCount,
  createMatrix,
  type Matrix,
  type ProgressListener,
  rowOf,
  runJobs,
  trackProgress,
} from '@radiograd/core';
import { FEATURE_NAMES, writeFeatures } from './features.ts';
import { type Chunk, LABEL_NAMES, simulateLabels } from './labels.ts';
import { type DacGainRecipe, drawPlan, sortPlan } from './plan.ts';
import { type DacGainSettings, dacGainSettings } from './settings.ts';

export interface DacGainDataset {
  readonly settings: DacGainSettings;
  readonly features: Matrix;
  readonly featureNames: readonly string[];
  /** The k, b and s of each row's generalized gamma distribution. */
  readonly labels: Matrix;
  readonly labelNames: readonly string[];
  /** How many rows had to be simulated; the others were in the cache. */
  readonly simulatedRows: number;
}

export interface GenerateOptions {
  /** By default, one for each core. The dataset does not depend on it. */
  readonly threads?: number;
  readonly signal?: AbortSignal;
  readonly onProgress?: ProgressListener;
}

/** Keeps the labels of finished chunks. */
export interface LabelStore {
  load(recipe: DacGainRecipe, chunk: Chunk): Promise<Float64Array | undefined>;
  save(recipe: DacGainRecipe, chunk: Chunk, labels: Float64Array): Promise<void>;
}

/** About a second of work: no more is lost to a stop, and threads finish close together. */
const SAMPLES_PER_CHUNK = 2 ** 24;
const MAX_ROWS_PER_CHUNK = 512;

function splitIntoChunks({ rows, samples }: DacGainSettings): Chunk[] {
  const size = Math.min(Math.ceil(SAMPLES_PER_CHUNK / samples), MAX_ROWS_PER_CHUNK);
  return Array.from({ length: Math.ceil(rows / size) }, (_, index) => ({
    firstRow: index * size,
    rows: Math.min(size, rows - index * size),
  }));
}

/** Simulates the rows that the store, if there is one, lacks. This runs in a browser too. */
export async function generateDacGainDataset(
  given: Partial<DacGainSettings> = {},
  { threads = coreCount(), signal, onProgress }: GenerateOptions = {},
  store?: LabelStore,
): Promise<DacGainDataset> {
  const settings = dacGainSettings(given);
  const { rows, sortBy, ...recipe } = settings;
  const labels = createMatrix(rows, LABEL_NAMES.length);

  const missing: Chunk[] = [];
  for (const chunk of splitIntoChunks(settings)) {
    signal?.throwIfAborted();
    const stored = await store?.load(recipe, chunk);
    if (stored) labels.values.set(stored, chunk.firstRow * labels.columns);
    else missing.push(chunk);
  }

  const simulatedRows = missing.reduce((sum, chunk) => sum + chunk.rows, 0);
  const report = trackProgress('simulating the DAC gain dataset', simulatedRows, onProgress);
  let done = 0;
  const worker = new URL('./dac-gain.worker.ts', import.meta.url);
  await runJobs({ worker, run: simulateLabels }, recipe, missing, {
    threads,
    signal,
    async onResult(result: Float64Array, index: number): Promise<void> {
      const chunk = missing[index];
      labels.values.set(result, chunk.firstRow * labels.columns);
      await store?.save(recipe, chunk, result);
      done += chunk.rows;
      report(done);
    },
  });

  const features = createMatrix(rows, FEATURE_NAMES.length);
  for (let row = 0; row < rows; row++) writeFeatures(rowOf(features, row), sortPlan(drawPlan(recipe, row), sortBy));
  return { settings, features, featureNames: FEATURE_NAMES, labels, labelNames: LABEL_NAMES, simulatedRows };
}
