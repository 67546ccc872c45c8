import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { RunOptions, TrialCache, TrialCounts } from '@radiograd/experiment';
import { defaultCacheDirectory, diskCache } from '@radiograd/files';
import type { CommonFlags, TrialFlags } from './flags.ts';
import type { Invocation } from './invocation.ts';

/** The bundler defines it. */
declare const RADIOGRAD_CODE_HASH: string | undefined;

/** A hash of every package's sources in a checkout, and of the versions of their dependencies. */
export function hashSources(root: string): string {
  const within = (group: string): string[] => readdirSync(join(root, group)).map((name) => join(group, name));
  const folders = [...within('packages'), ...within('benchmarks'), 'datasets'].map((name) => join(name, 'src'));
  const sources = folders
    .filter((folder) => existsSync(join(root, folder)))
    .flatMap((folder) => readdirSync(join(root, folder), { recursive: true }).map((file) => join(folder, String(file))))
    .filter((file) => file.endsWith('.ts'));
  const hash = createHash('sha256');
  for (const file of ['pnpm-lock.yaml', ...sources.sort()])
    hash.update(`${file}\0`).update(readFileSync(join(root, file)));
  return hash.digest('hex');
}

function codeVersion(): string {
  if (typeof RADIOGRAD_CODE_HASH === 'string') return RADIOGRAD_CODE_HASH;
  return hashSources(join(fileURLToPath(import.meta.url), '../../../..'));
}

/** The cache on disk. One that cannot be written costs the resumption, not the run. */
export function trialCache(invocation: Invocation): TrialCache {
  const { get, set } = diskCache(join(defaultCacheDirectory(), 'trials'));
  let hasFailed = false;
  return {
    codeVersion: codeVersion(),
    get,
    set: (key, bytes) =>
      set(key, bytes).catch((error: Error) => {
        if (!hasFailed) invocation.note(`Finished trials are not being kept. ${error.message}`);
        hasFailed = true;
      }),
  };
}

export function trialOptions(
  { seed, threads, backend, cache }: CommonFlags & TrialFlags,
  invocation: Invocation,
): RunOptions {
  const { signal, onProgress } = invocation;
  return { seed, threads, backend, signal, onProgress, cache: cache ? trialCache(invocation) : undefined };
}

export function describeTrials({ run, cached, failed }: TrialCounts): string {
  return `Trials: ${run} run, ${cached} taken from the cache${failed > 0 ? `, ${failed} failed` : ''}.`;
}
