import { jit, jsBackend, ones } from '@radiograd/tensor';
import { wasmBackend } from '@radiograd/wasm';
import { describe, expect, test } from 'vitest';
import { conformanceChecks, ON_CPU } from '../suite/index.ts';

describe('js', () => {
  test.each(conformanceChecks(jsBackend(), { ...ON_CPU, programs: 20, everySize: false }))('%s', (_, check) => check());
});

const VARIANTS = [[], ['widen'], ['relaxed'], ['widen', 'relaxed', 'shared']];

describe.each(VARIANTS.map((without, index) => ({ without, index })))('wasm without $without', ({ without, index }) => {
  const demands = { ...ON_CPU, firstSeed: index * ON_CPU.programs };
  test.each(conformanceChecks(wasmBackend({ threads: 2, without }), demands))('%s', (_, check) => check());
});

test('a program too large for WebAssembly is refused before any memory is taken', async () => {
  const outer = jit((x) => x.reshape([-1, 1]).mul(x), wasmBackend());
  await expect(outer(ones([40_000]))).rejects.toThrow(/needs 6.0 GB/);
});
