import { resolveBackend } from '@radiograd/experiment';
import type { FitContext } from '@radiograd/regressors';
import type { CommonFlags } from './flags.ts';
import type { Session } from './session.ts';

/** Where a command's work runs, as its common flags say. */
export function contextOf({ backend, threads, seed }: CommonFlags, { signal, onProgress }: Session): FitContext {
  return { backend: resolveBackend(backend, threads), threads, seed, signal, onProgress };
}
