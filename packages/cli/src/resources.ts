import { resolveBackend } from '@radiograd/experiment';
import type { FitContext } from '@radiograd/regressors';
import type { CommonFlags } from './flags.ts';
import type { Invocation } from './invocation.ts';

/** Where a command's work runs, as its common flags say. */
export function contextOf(
  { backend, threads, seed }: CommonFlags,
  { signal, onProgress, note }: Invocation,
): FitContext {
  const onPick = (name: string, reason: string): void => note(`Running on ${name}: ${reason}.`);
  return { backend: resolveBackend(backend, threads, onPick), threads, seed, signal, onProgress };
}

/** Refuses a back end that is named and missing, and says which device one that needs a device has found. */
export async function openBackend({ backend, threads }: CommonFlags, { note }: Invocation): Promise<void> {
  const device = await resolveBackend(backend, threads).open?.();
  if (device) note(`Networks run on ${backend}: ${device.description}.`);
}
