import { existsSync, readFileSync } from 'node:fs';
import { exportC, exportOnnx, loadModel } from '@radiograd/library';
import { expect, test } from 'vitest';
import { workspace } from './radiograd.ts';

const stored = (name) => readFileSync(new URL(`../../regressors/test/fixtures/version1/${name}`, import.meta.url));
const { path, run, json } = workspace({ mlp: stored('mlp.safetensors'), forest: stored('forest.safetensors') });

test('export writes what the library gives', async () => {
  const model = loadModel(stored('mlp.safetensors'));
  expect(await json('export mlp --to onnx --out rent.onnx')).toEqual({ file: 'rent.onnx' });
  expect(readFileSync(path('rent.onnx')).equals(await exportOnnx(model))).toBe(true);
  expect(await run('export mlp --to c --out rent.c')).toMatchObject({ status: 0, stdout: '' });
  expect(readFileSync(path('rent.c'), 'utf8')).toBe(exportC(model, 'rent.c'));
});

test.each([
  ['forest --to c --out refused', /this model is forest/],
  ['mlp --to tflite --out refused', /onnx, c/],
  ['mlp --to c --out refused.onnx', /other format than --to c/],
  ['mlp --out refused', /--to <format>.*\nExample: radiograd export /],
  ['mlp --to c --out mlp', /would replace the input/],
])('export %s is refused', async (line, message) => {
  expect(await run(`export ${line}`)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  expect(existsSync(path('refused'))).toBe(false);
});
