import { InputError, type QueueKind } from '@radiograd/core';
import { parseModelName } from '@radiograd/regressors';
import type { Dataset } from './dataset.ts';
import type { TrialContext } from './trial.ts';

/** Trials on a table, as a queue's workers know them. */
export const trialKind: QueueKind<Dataset> = {
  name: 'trial',
  worker: new URL('./trial.worker.ts', import.meta.url),
  check(job: unknown): void {
    const { model, module } = Object(job);
    if (module !== undefined) {
      throw new InputError(
        `${JSON.stringify(model)} is a model of your own, and a queue carries no code. Run it without the queue.`,
      );
    }
    parseModelName(String(model));
  },
  sharedFrom: (dataset: Dataset): TrialContext => ({ dataset, threadsEach: 1 }),
};
