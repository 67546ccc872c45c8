import { advance, type Code, doWhile, i32, ifElse, type Local, scaled } from '@radiograd/wasm';

export const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** The address of item `index` of the array at `base`. */
export const itemAt = (base: Local, index: Code, bytes: number): Code => i32.add(base.get, scaled(index, bytes));

/** Row number `index` of the batch at `at`. */
export const rowAt = (at: Local, index: number): Code => i32.load(at.get, 4 * index);

/**
 * Walks a list of row numbers from `at` to `end`: `size` at a time while it can, then one at a time. A body reads
 * all that its rows need before it writes anything, so that their cache misses overlap. Processors that let no
 * load pass a store of unknown address, as in many virtual machines, run such code twice as fast.
 */
export function inBatches(at: Local, end: Local, size: number, body: (batch: number[]) => Code): Code {
  return [size, 1].map((count) => {
    const hasMore = i32.ltU(i32.add(at.get, i32.const(4 * (count - 1))), end.get);
    return ifElse(hasMore, doWhile([body(range(count)), advance(at, i32.const(4 * count))], hasMore));
  });
}
