/** A buffer's size, and the first and last moments at which it is in use. */
export interface Lifetime {
  readonly bytes: number;
  readonly first: number;
  readonly last: number;
}

/** Gives each buffer the lowest address that is free for its whole life, so that short-lived ones share space. */
export function planMemory<Key>(lifetimes: ReadonlyMap<Key, Lifetime>): { offsets: Map<Key, number>; bytes: number } {
  const offsets = new Map<Key, number>();
  let live: { start: number; end: number; last: number }[] = [];
  let peak = 0;
  for (const [key, { bytes, first, last }] of [...lifetimes].sort(([, a], [, b]) => a.first - b.first)) {
    live = live.filter((block) => block.last >= first);
    let start = 0;
    let place = 0;
    while (place < live.length && live[place].start < start + bytes) start = live[place++].end;
    live.splice(place, 0, { start, end: start + bytes, last });
    offsets.set(key, start);
    peak = Math.max(peak, start + bytes);
  }
  return { offsets, bytes: peak };
}
