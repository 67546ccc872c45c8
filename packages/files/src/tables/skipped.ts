import type { SkippedLines } from './reading.ts';

/** Counts a skipped line in the list. */
export function countSkipped(skipped: SkippedLines[], reason: SkippedLines['reason'], line: number): void {
  const at = skipped.findIndex((entry) => entry.reason === reason);
  if (at < 0) skipped.push({ reason, count: 1, firstLine: line });
  else skipped[at] = { ...skipped[at], count: skipped[at].count + 1 };
}
