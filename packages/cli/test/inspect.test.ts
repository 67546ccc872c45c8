import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { houses, workspace } from './radiograd.ts';

const { path, run, json } = workspace({ 'houses.csv': houses(40) });

test('with no file it lists a tiny step, and draws it', async () => {
  const { stdout, status } = await run('inspect --set optimizer=sgd --graph step.svg');
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Forward.*v1 = x @ dense1.weights +4×3.*Backward.*Update.*→ new dense1.bias.*Kernels/s);
  expect(readFileSync(path('step.svg'), 'utf8')).toContain('∂dense1.weights = xᵀ @ ∂v1');
});

test('one op shows its rule and numbers, and one kernel its code', async () => {
  const op = await run('inspect houses.csv --target price --ignore site --set hidden=12 --op 3');
  expect(op.stdout).toMatch(/relu.*∂v2 \+= where\(0 < v3, ∂v3, 0\).*v3 \(4×12, of which the first 4×8\).*Kernel \d/s);
  expect((await run('inspect --kernel 1 --code wgsl')).stdout).toMatch(/^Kernel 1: .*\nfn task/s);
});

test('a saved model is inspected on the rows of a table', async () => {
  await json('fit houses.csv --target price --model mlp --set hidden=5 --set batchNorm=true --set epochs=2 --out m.st');
  const { inputs, kernels } = await json('inspect m.st houses.csv --rows 6');
  const input = (wanted) => inputs.find(({ name }) => name === wanted);
  expect(input('x').shape[0]).toBe(6);
  expect(input('batchNorm1.scale').least).not.toBe(1);
  expect(kernels[0].wasm).toMatch(/^\(func \$kernel1 /);
});

test.each([
  ['inspect houses.csv', 'name what it predicts with --target'],
  ['inspect --target price', '--target goes with one table'],
  ['inspect --graph step.png', 'End its name with .svg or .dot'],
  ['inspect --op 999', 'There is no op 999'],
])('%s is refused', async (line, message) => {
  const { status, stderr } = await run(line);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
