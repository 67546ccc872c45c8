import { resolveBackend } from '@radiograd/experiment';
import type { FitContext } from '@radiograd/regressors';
import type { CommonFlags } from './flags.ts';
import type { Invocation } from './invocation.ts';

/** Where a command's work runs, as its common flags say. */
export function contextOf({ backend, threads, seed }: CommonFlags, { signal, onProgress }: Invocation): FitContext {
  return { backend: resolveBackend(backend, threads), threads, seed, signal, onProgress };
}
