/**
 * In Node, Dawn waits for the GPU by polling, which takes a whole core and makes much garbage.
 * So there a run sleeps for most of the time that the last one suggests, and only then asks.
 */
import { WAITS_BY_POLLING } from '#platform';

const RESTED_SHARE = 0.85;
/** For a late timer, and for the reading itself. */
const MARGIN_MS = 3;

/** Submits some steps, and gives what `ask` reads after them. */
export type Wait = <Result>(steps: number, submit: () => void, ask: () => Promise<Result>) => Promise<Result>;

export function createWait(): Wait {
  let last = { steps: 1, ms: 0 };
  return async (steps, submit, ask) => {
    const start = performance.now();
    submit();
    const restedMs = RESTED_SHARE * last.ms * Math.min(1, steps / last.steps);
    const sleepMs = start + restedMs - MARGIN_MS - performance.now();
    const sleeps = WAITS_BY_POLLING && sleepMs > 1;
    if (sleeps) await new Promise((resolve) => setTimeout(resolve, sleepMs));
    const result = await ask();
    const ms = performance.now() - start;
    // A result that was ready on waking says nothing of how long it took.
    last = { steps, ms: sleeps && ms < restedMs ? 0 : ms };
    return result;
  };
}
