import { join } from 'node:path';
import { defaultCacheDirectory, diskCache } from '@radiograd/files';
import { type DacGainDataset, type GenerateOptions, generateDacGainDataset, type LabelStore } from './generate.ts';
import { type Chunk, LABEL_NAMES } from './labels.ts';
import type { DacGainRecipe } from './plan.ts';
import type { DacGainSettings } from './settings.ts';

/** Raise it whenever the same settings come to give other plans or labels. A test pins some labels to it. */
export const DAC_GAIN_VERSION = 1;

export interface DatasetOptions extends GenerateOptions {
  /** By default, the user's cache folder. */
  readonly cacheDirectory?: string;
}

/** Only labels are stored, since plans are quick to draw again. */
function labelsOnDisk(directory: string): LabelStore {
  const cache = diskCache(join(directory, 'dac-gain'));
  const keyOf = (recipe: DacGainRecipe, { firstRow }: Chunk): string =>
    JSON.stringify([DAC_GAIN_VERSION, recipe, firstRow]);
  return {
    async load(recipe: DacGainRecipe, chunk: Chunk): Promise<Float64Array | undefined> {
      const labels = new Float64Array(chunk.rows * LABEL_NAMES.length);
      const bytes = await cache.get(keyOf(recipe, chunk));
      // A dataset's last chunk may be short, so the stored one can have fewer rows than are wanted now, or more.
      if (!bytes || bytes.length < labels.byteLength) return undefined;
      new Uint8Array(labels.buffer).set(bytes.subarray(0, labels.byteLength));
      return labels;
    },
    save: (recipe: DacGainRecipe, chunk: Chunk, labels: Float64Array): Promise<void> =>
      cache.set(keyOf(recipe, chunk), new Uint8Array(labels.buffer)),
  };
}

/** The DAC gain dataset. Rows are cached on disk as they are finished, so a stopped run resumes. */
export function dacGainDataset(
  settings: Partial<DacGainSettings> = {},
  { cacheDirectory = defaultCacheDirectory(), ...options }: DatasetOptions = {},
): Promise<DacGainDataset> {
  return generateDacGainDataset(settings, options, labelsOnDisk(cacheDirectory));
}
