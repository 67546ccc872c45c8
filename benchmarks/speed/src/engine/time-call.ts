import type { CaseResult } from '../case.ts';

const TIMED_MS = 700;
const ROUND_MS = 10;
const LEAST_ROUNDS = 3;

/**
 * The median time of a call, and the time of the first. Quick calls are timed in rounds of many, and only a call
 * that gives a promise is awaited. `time_call.py` and `tfjs_eager.mjs` time the peers in the same way.
 */
export async function timeCall(call: () => unknown): Promise<CaseResult> {
  const times: number[] = [];
  for (let calls = 1, total = 0; total < TIMED_MS || times.length <= LEAST_ROUNDS; ) {
    const start = performance.now();
    for (let count = 0; count < calls; count++) {
      const result = call();
      if (result instanceof Promise) await result;
    }
    const ms = performance.now() - start;
    if (times.push(ms / calls) > 1) total += ms;
    if (ms < ROUND_MS) calls *= 2;
  }
  const [firstMs, ...later] = times;
  return { ms: later.sort((a, b) => a - b)[later.length >> 1], figures: { firstMs } };
}
