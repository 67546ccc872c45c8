/** What a pivoting factorisation knows of one column. All lengths are squared. */
export interface Candidate {
  readonly index: number;
  /** The length that is left once the columns already chosen are projected out. */
  left: number;
  /** With no more than this left, the column is not chosen. */
  readonly floor: number;
}

/**
 * Moves the candidate that stands highest above its floor, of those from `place` on, to `place`, and says where it
 * was. Gives nothing if none is above its floor.
 */
export function choosePivot(candidates: Candidate[], place: number): number | undefined {
  let best: number | undefined;
  let height = 1;
  for (let other = place; other < candidates.length; other++) {
    const { left, floor } = candidates[other];
    if (left > height * floor) [best, height] = [other, left / floor];
  }
  if (best !== undefined) [candidates[place], candidates[best]] = [candidates[best], candidates[place]];
  return best;
}
