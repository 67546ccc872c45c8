const TOLERANCE = 1e-8;
const MAX_ITERATIONS = 100;

export interface Search {
  readonly start: number;
  readonly step: number;
  readonly lowest: number;
  readonly highest: number;
}

/** Where a function that is negative below its root crosses zero; the nearer limit if it does not between them. */
export function findRoot(f: (x: number) => number, { start, step, lowest, highest }: Search): number {
  let latest = start;
  let atLatest = f(latest);
  let other = latest;
  let atOther = atLatest;

  // Walk towards the root until the last two points lie on either side of it.
  const limit = atLatest < 0 ? highest : lowest;
  while (atLatest * atOther > 0) {
    if (latest === limit) return limit;
    [other, atOther] = [latest, atLatest];
    latest = atLatest < 0 ? Math.min(latest + step, limit) : Math.max(latest - step, limit);
    atLatest = f(latest);
  }

  // False position, with Anderson and Björck's rule: an end that stays has its value scaled down, or it would stick.
  for (let iteration = 0; iteration < MAX_ITERATIONS && atLatest !== 0; iteration++) {
    const next = latest - (atLatest * (latest - other)) / (atLatest - atOther);
    if (!(Math.abs(next - latest) > TOLERANCE)) return next;
    const atNext = f(next);
    if (atNext * atLatest < 0) [other, atOther] = [latest, atLatest];
    else atOther *= atNext / atLatest < 1 ? 1 - atNext / atLatest : 1 / 2;
    [latest, atLatest] = [next, atNext];
  }
  return latest;
}
