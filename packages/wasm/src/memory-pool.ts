/** WebAssembly memories are slow to be collected, so released ones are handed out again. */
import { whenIdleFor } from '@radiograd/core';
import { MAX_PAGES, PAGE_BYTES } from './assembler/index.ts';

/** Memories that nobody has asked for in this long are let go. */
const IDLE_MS = 2000;
const SMALLEST_PAGES = 16;

const free: { memory: WebAssembly.Memory; pages: number; shared: boolean }[] = [];
let cancelEmptying = (): void => {};

export interface Lease {
  readonly memory: WebAssembly.Memory;
  release(): void;
}

/** A memory of at least this size. It may hold an earlier user's numbers. */
export function leaseMemory(bytes: number, shared: boolean): Lease {
  // Sizes are powers of two so that they recur. Pages that are never touched cost nothing.
  const pages = Math.min(MAX_PAGES, Math.max(SMALLEST_PAGES, 2 ** Math.ceil(Math.log2(bytes / PAGE_BYTES))));
  const place = free.findLastIndex((entry) => entry.pages === pages && entry.shared === shared);
  const memory =
    place < 0 ? new WebAssembly.Memory({ initial: pages, maximum: pages, shared }) : free.splice(place, 1)[0].memory;
  return {
    memory,
    release() {
      free.push({ memory, pages, shared });
      cancelEmptying();
      cancelEmptying = whenIdleFor(IDLE_MS, () => free.splice(0));
    },
  };
}
