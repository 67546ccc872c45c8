import { randomStream } from '@radiograd/core';

export function tableOf(columns) {
  const made = Object.entries(columns).map(([name, values]) => ({
    kind: 'number',
    name,
    values: Float64Array.from(values),
  }));
  return { rows: made[0].values.length, columns: made };
}

/** y = 10 + 2 a + sin(2 b) + noise. `idle` tells nothing, and `site` is one of ten groups. */
export function drawTable(rows, ...seed) {
  const random = randomStream(...seed);
  const draw = () => Array.from({ length: rows }, () => random.normal());
  const [a, b, idle, noise] = [draw(), draw(), draw(), draw()];
  const y = a.map((_, row) => 10 + 2 * a[row] + Math.sin(2 * b[row]) + 0.5 * noise[row]);
  return tableOf({ a, b, idle, site: a.map((_, row) => row % 10), y });
}

export function memoryCache() {
  const entries = new Map();
  return {
    codeVersion: 'test',
    entries,
    get: async (key) => entries.get(key),
    set: async (key, bytes) => void entries.set(key, bytes),
  };
}
