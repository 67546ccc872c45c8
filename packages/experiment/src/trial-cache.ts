import { createQueue } from '@radiograd/core';
import { decodeSafetensors, encodeSafetensors } from '@radiograd/files/safetensors';
import { type Dataset, hashDataset, sha256 } from './dataset.ts';
import type { Trial, TrialResult } from './trial.ts';

/** Somewhere to keep finished trials. */
export interface TrialCache {
  /** Text that changes whenever the code does, so that no result, and no stored layout, outlives its code. */
  readonly codeVersion: string;
  get(key: string): Promise<Uint8Array | undefined>;
  set(key: string, bytes: Uint8Array): Promise<void>;
}

export interface TrialStore {
  load(trial: Trial): Promise<TrialResult | undefined>;
  save(trial: Trial, result: TrialResult): Promise<void>;
}

function encodeResult({ predictions, ...figures }: TrialResult): Uint8Array {
  return encodeSafetensors({
    tensors: { predictions: { shape: [predictions.length], values: predictions } },
    // As text, since JSON has no Infinity.
    metadata: Object.fromEntries(Object.entries(figures).map(([name, figure]) => [name, String(figure)])),
  });
}

function decodeResult(bytes: Uint8Array): TrialResult {
  const { tensors, metadata } = decodeSafetensors(bytes, 'A cached trial');
  const figures = Object.fromEntries(Object.entries(metadata).map(([name, text]) => [name, Number(text)]));
  return { ...figures, predictions: tensors.predictions.values } as TrialResult;
}

/** The trials of one dataset. Each one's key is the hash of its JSON, its data and the code version. */
export async function openStore(cache: TrialCache, dataset: Dataset): Promise<TrialStore> {
  const data = await hashDataset(dataset);
  const keyOf = (trial: Trial): Promise<string> =>
    sha256(new TextEncoder().encode(JSON.stringify({ code: cache.codeVersion, data, trial })));
  const inTurn = createQueue();
  return {
    async load(trial) {
      // In turn, so that trials start in the order asked for and a thousand folds do not open a thousand files.
      const bytes = await inTurn(async () => cache.get(await keyOf(trial)));
      return bytes && decodeResult(bytes);
    },
    save: async (trial, result) => cache.set(await keyOf(trial), encodeResult(result)),
  };
}
