import { trackProgress, type Watch, yieldToEvents } from '@radiograd/core';

const SLICE_MS = 50;

/** Takes how much of a task is done. Now and then it reports that, lets events be handled, and throws if aborted. */
export type Pace = (done: number) => Promise<void>;

export function pace(task: string, total: number, { signal, onProgress }: Watch): Pace {
  const report = trackProgress(task, total, onProgress);
  let sliceStart = -Infinity;
  return async (done) => {
    if (performance.now() - sliceStart < SLICE_MS) return;
    report(done);
    await yieldToEvents();
    signal?.throwIfAborted();
    sliceStart = performance.now();
  };
}

/** How many rows a method that works on every pair of them gets through in a minute, to two figures. */
export function rowsInAMinute(nanosecondsPerPair: number): number {
  return Number(Math.sqrt(60e9 / nanosecondsPerPair).toPrecision(2));
}
