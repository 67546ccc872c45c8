import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { randomStream } from '@radiograd/core';
import { describe, expect, test } from 'vitest';
import { csv, workspace } from './radiograd.ts';

const { normal } = randomStream(3, 'recordings');
const floats = (count, sampleAt) => Float32Array.from(Array.from({ length: count }, (_, n) => sampleAt(n)).flat());

const { path, run, json } = workspace({
  'noise.cf32': floats(20_000, () => [0.2 * normal() + 0.01, 0.1 * normal()]).map((value, at) =>
    at % 2 ? 1.8 * value : value,
  ),
  'weak-cosine.cf32': floats(20_000, (n) => [normal() + Math.cos(n), normal()]),
  'cosine.cf32': floats(20_000, (n) => [Math.cos(n), 0.01 * normal()]),
  // A model that reads one sample of the window.
  'frames.csv': csv('i0,psi', 9, (row) => [row, 0.25]),
  'other.csv': csv('x,y', 9, (row) => [row, row]),
});

test.concurrent('a corrected recording has no imbalance left, and is drawn', async () => {
  const before = await json('impairments noise.cf32 --correct fixed.sigmf-meta --plot fixed.svg');
  expect(Math.abs(before.gainImbalanceDb - 20 * Math.log10(2 / 1.8))).toBeLessThan(
    3 * before.standardErrors.gainImbalanceDb,
  );
  expect(readFileSync(path('fixed.svg'), 'utf8')).toMatch(/Constellation before.*Constellation after.*Spectrum/s);
  const after = await json('impairments fixed.sigmf-meta');
  expect(after.imageRejectionDb).toBeGreaterThan(120);
  expect(after.carrierLeakageDbc).toBeLessThan(-120);
});

test.concurrent('a doubtful estimate is marked', async () => {
  const { status, stdout } = await run('impairments weak-cosine.cf32');
  expect(status).toBe(0);
  expect(stdout).toMatch(/\(unreliable\)/);
  expect(stdout).not.toMatch(/Correction:/);
});

test.concurrent.each([
  ['weak-cosine.cf32 --correct never.cf32', /not corrected/],
  ['cosine.cf32 --correct never.cf32', /under 10 dB/],
  ['noise.cf32 --correct ./noise.cf32', /would replace the input/],
  ['noise.cf32 --format rf32_le', /real signal.*--format cf32_le/],
  ['noise.cf32 --model any', /Add --preamble/],
  ['noise.cf32 --preamble', /no lock/],
])('impairments %s is refused', async (line, message) => {
  const { status, stdout, stderr } = await run(`impairments ${line}`);
  expect([status, stdout, existsSync(path('never.cf32'))]).toEqual([2, '', false]);
  expect(stderr).toMatch(message);
});

test.concurrent("with no carrier offset, the faults are not called the transmitter's alone", async () => {
  await json('test-frame --out looped.cf32 --set snrDb=20');
  expect((await run('impairments looped.cf32 --preamble')).stdout).toMatch(/^Both radios' impairments/);
});

test.concurrent('the test frame is found and measured, with a model beside it', { timeout: 60_000 }, async () => {
  const faults = 'Qg=0.8 psi=-0.2 channel=fixed offsetHz=-12000 delaySamples=99.5 snrDb=30'.replace(/\S+/g, '--set $&');
  await json(`test-frame --out sent.wav --out-format ci16 ${faults}`);
  await json('fit frames.csv --target psi --model linear --out psi.safetensors');
  const { parameters, model, reliable } = await json(
    'impairments sent.wav --preamble --known-channel fixed --model psi.safetensors',
  );
  expect(parameters).toMatchObject({
    Ig: expect.closeTo(0.25, 2),
    Qg: expect.closeTo(0.2, 2),
    psi: expect.closeTo(-0.2, 2),
  });
  expect(model).toMatchObject({ parameters: { psi: expect.closeTo(0.25, 9) }, reliable: true });
  expect(reliable).toBe(true);

  await json('fit other.csv --target y --model linear --out other.safetensors');
  expect((await run('impairments sent.wav --preamble --model other.safetensors')).stderr).toMatch(
    /not a model of the impairments/,
  );
});

const samples = process.env.RADIOGRAD_SAMPLES;

describe.skipIf(!samples).concurrent.each([
  {
    file: 'modes1.bin',
    format: 'cu8',
    Counts: Uint8Array,
    expected: [0.004751, -0.019778, -0.10825, -0.115071],
    rejectionDb: 69.81,
  },
  {
    file: 'dot11a_6mbps.dat',
    format: 'sc16',
    Counts: Int16Array,
    expected: [0.104414, -1.740305, -3.081154, 12.640577],
    rejectionDb: 35.738,
  },
])('the radio recording $file', ({ file, format, Counts, expected, rejectionDb }) => {
  test('gives its exact second moments', async () => {
    const result = await json(`impairments --format ${format}`, `${samples}/iq/${file}`);
    const { gainImbalanceDb, phaseErrorDegrees, dc } = result;
    expect([gainImbalanceDb, phaseErrorDegrees, dc.i, dc.q]).toEqual(expected.map((value) => expect.closeTo(value, 5)));
    expect(result).toMatchObject({ imageRejectionDb: expect.closeTo(rejectionDb, 2), reliable: true });
  });

  test('shows 1 dB and 5 degrees more when they are added', async () => {
    const counts = new Counts(Uint8Array.from(readFileSync(`${samples}/iq/${file}`)).buffer);
    const [cos, sin] = [Math.cos, Math.sin].map((wave) => wave((5 * Math.PI) / 180) / 10 ** (1 / 20));
    const added = Float32Array.from(counts, (value, at) => (at % 2 ? cos * value + sin * counts[at - 1] : value));
    writeFileSync(path(`${file}.cf32`), added);
    const result = await json(`impairments ${file}.cf32`);
    expect(result.gainImbalanceDb - expected[0]).toBeCloseTo(1, 1);
    expect(result.phaseErrorDegrees - expected[1]).toBeCloseTo(5, 0.5);
    expect(result.reliable).toBe(true);
  });
});
