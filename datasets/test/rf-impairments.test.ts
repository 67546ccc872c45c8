import { columnOf, rowOf } from '@radiograd/core';
import * as frame from '@radiograd/radio/frame';
import { expect, test } from 'vitest';
import { drawWhiteNoise } from '../src/rf-impairments/draw.ts';
import { drawFrame, rfImpairmentDataset, rfImpairmentSettings } from '../src/rf-impairments/index.ts';
import { NOISE_SAMPLES } from '../src/rf-impairments/simulate.ts';

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const firstChunk = async (settings) => (await rfImpairmentDataset(settings)).chunks().next().value;

/** The row's frame, walked through the whole link with all its data. */
function plainWindow(settings, row) {
  const { impairments, snrDb, channel, data } = drawFrame(settings, row);
  const symbols = frame.frameSymbols({ integer: () => row % 2 });
  const noise = new Float32Array(2 * NOISE_SAMPLES);
  drawWhiteNoise(settings, row, noise);
  for (const part of ['re', 'im']) symbols[part].set(data[part], frame.DATA_START);
  const received = frame.transmit(symbols, impairments, channel);
  for (let at = 0; at < NOISE_SAMPLES; at++) {
    const deviation = Math.sqrt(10 ** (-snrDb / 10) / 2);
    received.re[frame.WINDOW_START - 24 + at] += deviation * noise[at];
    received.im[frame.WINDOW_START - 24 + at] += deviation * noise[NOISE_SAMPLES + at];
  }
  const { re, im } = frame.preambleWindow(received);
  return [...re, ...im];
}

test.each(['fixed', 'rayleigh', 'flat'])('rows are what the whole link gives in the %s channel', async (channel) => {
  const settings = rfImpairmentSettings({ rows: 7, seed: 3, channel });
  const { features, labels } = await firstChunk(settings);
  for (let row = 0; row < 7; row++) {
    const errors = plainWindow(settings, row).map((value, at) => Math.abs(value - rowOf(features, row)[at]));
    expect(Math.max(...errors)).toBeLessThan(3e-6);
    expect([...rowOf(labels, row)]).toEqual(Object.values(drawFrame(settings, row).impairments));
  }
});

test('the noise is white and Gaussian, and unrelated from row to row', () => {
  const [noise, next] = [0, 1].map((row) => {
    const values = new Float32Array(400_000);
    drawWhiteNoise(rfImpairmentSettings(), row, values);
    return Array.from(values);
  });
  const moment = (power) => mean(noise.map((value) => value ** power));
  expect([moment(1), moment(2)]).toEqual([expect.closeTo(0, 2), expect.closeTo(1, 2)]);
  expect(Math.abs(moment(4) - 3)).toBeLessThan(0.1);
  for (const lag of [1, 2, 3, 4]) expect(mean(noise.map((value, at) => value * noise.at(at - lag)))).toBeCloseTo(0, 2);
  expect(mean(noise.map((value, at) => value * next[at]))).toBeCloseTo(0, 2);
});

test('rows take the SNRs in turn, and the matched filter passes a quarter of the noise', async () => {
  const silent = { Ig: [0, 0], Qg: [0, 0], Io: [0, 0], Qo: [0, 0] };
  const { features } = await firstChunk({ ...silent, rows: 4, snrDb: [0, 20] });
  const powersDb = [0, 1, 2, 3].map(
    (row) => 10 * Math.log10(8 * mean(rowOf(features, row).map((value) => value ** 2))),
  );
  expect(powersDb).toEqual([0, -20, 0, -20].map((level) => expect.closeTo(level, 0)));
});

test('a row depends on its seed, split and number alone', async () => {
  const dataset = await rfImpairmentDataset({ rows: 300 });
  const chunks = [...dataset.chunks()];
  expect(chunks.map(({ firstRow, features }) => [firstRow, features.rows])).toEqual([
    [0, 256],
    [256, 44],
  ]);
  const [x, y] = [new Float64Array(2 * 8176), new Float64Array(2 * 6)];
  (await rfImpairmentDataset({ rows: 1 })).read([299, 0], x, y);
  expect(x.subarray(0, 8176)).toEqual(rowOf(chunks[1].features, 43));
  expect(y.subarray(6)).toEqual(rowOf(chunks[0].labels, 0));
  for (const other of [{ seed: 1 }, { split: 'test' }, { split: 'validation' }]) {
    expect((await firstChunk({ ...other, rows: 1 })).labels.values).not.toEqual(rowOf(chunks[0].labels, 0));
  }
});

test('labels fill the ranges that were set', async () => {
  const psi = columnOf((await firstChunk({ rows: 200, psi: [0.1, 0.2] })).labels, 2);
  expect([Math.min(...psi), Math.max(...psi)]).toEqual([expect.closeTo(0.1, 2), expect.closeTo(0.2, 2)]);
});

test.each([
  [{ snr: [0] }, 'The rf-impairments dataset has no setting "snr".'],
  [{ channel: 'awgn' }, 'setting channel is "awgn", but it must be one of fixed, rayleigh, flat.'],
  [{ Ig: [1, 0] }, 'setting Ig is [1,0], but it must be two numbers from 0 to 10, the lower first.'],
  [{ snrDb: [] }, 'setting snrDb is [], but it must be a list of one or more'],
])('%j is refused', (settings, message) => {
  expect(() => rfImpairmentSettings(settings)).toThrow(message);
});
