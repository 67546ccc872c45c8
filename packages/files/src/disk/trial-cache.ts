import { join } from 'node:path';
import type { TrialCache } from '@radiograd/core';
import { defaultCacheDirectory, diskCache } from './cache.ts';
import { codeVersion } from './code-version.ts';

/** Keeps finished trials in the user's cache folder. One that cannot be written costs the resumption, not the run. */
export function trialCache(
  onNote?: (sentence: string) => void,
  directory: string = defaultCacheDirectory(),
): TrialCache {
  const { get, set } = diskCache(join(directory, 'trials'));
  let hasFailed = false;
  return {
    codeVersion: codeVersion(),
    get,
    set: (key, bytes) =>
      set(key, bytes).catch((error: Error) => {
        if (!hasFailed) onNote?.(`Finished trials are not being kept. ${error.message}`);
        hasFailed = true;
      }),
  };
}
