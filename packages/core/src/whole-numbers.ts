/** start, start + 1, ..., end - 1. */
export function rowRange(start: number, end: number): Int32Array {
  const rows = new Int32Array(end - start);
  for (let at = 0; at < rows.length; at++) rows[at] = start + at;
  return rows;
}

export const roundUp = (value: number, unit: number): number => Math.ceil(value / unit) * unit;
