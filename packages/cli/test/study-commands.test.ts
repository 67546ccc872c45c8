import { expect, test } from 'vitest';
import { workspace } from './radiograd.ts';

const { run, json } = workspace({ taken: '' });

test.each([
  ['bench dac-gian', /no study "dac-gian".*dac-gain/],
  ['bench --only table33', /no table "table33".*table3/],
  ['bench --preset huge', /quick, paper/],
  ['bench --out taken', /Cannot make the folder taken/],
  ['bench --backend webgpu', /cannot use webgpu/],
  ['speed --only dnn', /no speed case "dnn".*dnn-step/],
])('%s is refused before any work', async (line, message) => {
  expect(await run(line)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

test('speed reports the cases that were asked for', async () => {
  const { cases } = await json('speed --only sdnn-step');
  expect(cases).toEqual({ 'sdnn-step': { ms: expect.any(Number), figures: { compileMs: expect.any(Number) } } });
});
