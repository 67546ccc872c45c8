import { createQueue, type TrialCache } from '@radiograd/core';
import { decodeSafetensors, encodeSafetensors } from '@radiograd/files/safetensors';
import type { StoredArray } from '@radiograd/regressors';
import { sha256 } from './dataset.ts';

/** What a job gives: numbers and arrays by name. */
export type JobResult = Readonly<Record<string, number | StoredArray>>;

export interface JobStore {
  load(job: unknown): Promise<JobResult | undefined>;
  save(job: unknown, result: JobResult): Promise<void>;
}

function encodeResult(result: JobResult): Uint8Array {
  const tensors: Record<string, { shape: number[]; values: StoredArray }> = {};
  const metadata: Record<string, string> = {};
  for (const [name, value] of Object.entries(result)) {
    // Numbers go as text, since JSON has no Infinity.
    if (typeof value === 'number') metadata[name] = String(value);
    else tensors[name] = { shape: [value.length], values: value };
  }
  return encodeSafetensors({ tensors, metadata });
}

function decodeResult(bytes: Uint8Array): JobResult {
  const { tensors, metadata } = decodeSafetensors(bytes, 'A cached trial');
  return Object.fromEntries([
    ...Object.entries(metadata).map(([name, text]) => [name, Number(text)]),
    ...Object.entries(tensors).map(([name, { values }]) => [name, values]),
  ]);
}

/** The jobs on one dataset. Each one's key is the hash of its JSON, its data and the code version. */
export function openStore(cache: TrialCache, data: string): JobStore {
  const keyOf = (trial: unknown): Promise<string> =>
    sha256(new TextEncoder().encode(JSON.stringify({ code: cache.codeVersion, data, trial })));
  const inTurn = createQueue();
  return {
    async load(job) {
      // In turn, so that jobs start in the order asked for and a thousand folds do not open a thousand files.
      const bytes = await inTurn(async () => cache.get(await keyOf(job)));
      return bytes && decodeResult(bytes);
    },
    save: async (job, result) => cache.set(await keyOf(job), encodeResult(result)),
  };
}
