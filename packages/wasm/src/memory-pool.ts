/** WebAssembly memories are slow to be collected, so released ones are handed out again. */
import { whenIdleFor } from '@radiograd/core';
import { MAX_PAGES, PAGE_BYTES } from './assembler/index.ts';

/** A memory that nobody has asked for in this long is let go. */
const IDLE_MS = 2000;
const SMALLEST_PAGES = 16;

interface Spare {
  readonly memory: WebAssembly.Memory;
  readonly pages: number;
  readonly shared: boolean;
  /** Stops the timer that would let it go. */
  readonly keep: () => void;
}

const spares = new Set<Spare>();

export interface Lease {
  readonly memory: WebAssembly.Memory;
  release(): void;
}

/** A memory of at least this size. It may hold an earlier user's numbers. */
export function leaseMemory(bytes: number, shared: boolean): Lease {
  // Sizes are powers of two so that they recur. Pages that are never touched cost nothing.
  const pages = Math.min(MAX_PAGES, Math.max(SMALLEST_PAGES, 2 ** Math.ceil(Math.log2(bytes / PAGE_BYTES))));
  const found = [...spares].findLast((spare) => spare.pages === pages && spare.shared === shared);
  if (found) {
    spares.delete(found);
    found.keep();
  }
  const memory = found?.memory ?? new WebAssembly.Memory({ initial: pages, maximum: pages, shared });
  return {
    memory,
    release() {
      const spare: Spare = { memory, pages, shared, keep: whenIdleFor(IDLE_MS, () => spares.delete(spare)) };
      spares.add(spare);
    },
  };
}
