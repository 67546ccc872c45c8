import { wasmBackend } from '@radiograd/wasm';
import { expect, test } from 'vitest';
import { measureSpeed } from '../src/index.ts';

test("a regressor's case gives its time and the R² that scikit-learn gets on that table", async () => {
  const context = { backend: wasmBackend({ threads: 1 }), threads: 1, seed: 1, peers: false, note() {} };
  const { 'svr-small': result } = await measureSpeed(['svr-small'], context);
  expect(result.ms).toBeGreaterThan(0);
  expect(result.figures.r2).toBeCloseTo(0.8875, 3);
});
