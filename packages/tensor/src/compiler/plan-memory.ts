import { roundUp } from '@radiograd/core';
import type { Node } from '../program.ts';
import type { KernelProgram } from './index.ts';
import { buffersRead, buffersWritten, type Kernel } from './kernel.ts';

/** A buffer's size, and the first and last moments at which it is in use. */
export interface Lifetime {
  readonly bytes: number;
  readonly first: number;
  readonly last: number;
}

/** The life of each buffer, in phases. */
export function lifetimesOf(
  { inputs, outputs }: KernelProgram,
  phases: readonly (readonly Kernel[])[],
  bytesOf: (buffer: Node) => number,
): Map<Node, Lifetime> {
  const lifetimes = new Map<Node, Lifetime>();
  function use(buffer: Node, first: number, last: number): void {
    const known = lifetimes.get(buffer) ?? { bytes: bytesOf(buffer), first, last };
    lifetimes.set(buffer, { ...known, last: Math.max(known.last, last) });
  }
  // Inputs and constants last from one run to the next, so they come before phase 0 and outlive the last.
  for (const buffer of phases.flat().flatMap(buffersRead)) if (buffer.op.kind === 'constant') use(buffer, -1, Infinity);
  for (const buffer of inputs) use(buffer, -1, Infinity);
  phases.forEach((kernels, phase) => {
    for (const kernel of kernels) {
      for (const buffer of [...buffersRead(kernel), ...buffersWritten(kernel)]) use(buffer, phase, phase);
    }
  });
  for (const buffer of outputs) use(buffer, Infinity, Infinity);
  return lifetimes;
}

/**
 * Gives each buffer the lowest address that is free for its whole life, so that short-lived ones share space.
 * Where memory comes in arenas, none lies across the end of one.
 */
export function planMemory<Key>(
  lifetimes: ReadonlyMap<Key, Lifetime>,
  arenaBytes: number = Infinity,
): { offsets: Map<Key, number>; bytes: number } {
  const offsets = new Map<Key, number>();
  let live: { start: number; end: number; last: number }[] = [];
  // Memory below this is taken for good, and so is not searched again.
  let floor = 0;
  let peak = 0;
  for (const [key, { bytes, first, last }] of [...lifetimes].sort(([, a], [, b]) => a.first - b.first)) {
    live = live.filter((block) => block.last >= first);
    const inOneArena = (at: number): number => ((at % arenaBytes) + bytes > arenaBytes ? roundUp(at, arenaBytes) : at);
    let start = inOneArena(floor);
    let place = 0;
    while (place < live.length && live[place].start < start + bytes) {
      start = inOneArena(Math.max(start, live[place++].end));
    }
    if (start === floor && last === Infinity) floor += bytes;
    else live.splice(place, 0, { start, end: start + bytes, last });
    offsets.set(key, start);
    peak = Math.max(peak, start + bytes);
  }
  return { offsets, bytes: peak };
}
