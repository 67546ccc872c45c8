import { expect, test } from 'vitest';
import { powerSpectrum } from '../src/spectrum.ts';

const wobble = Array.from({ length: 46 }, (_, at) => Math.sin(at * at) + 0.25);

// scipy.signal.welch(x, fs=10, nperseg=8, detrend=False), shifted to rising frequencies.
test.each([
  {
    iq: false,
    frequencyHz: [0, 1.25, 2.5, 3.75, 5],
    density: [0.02516732, 0.0444640252, 0.1026039935, 0.1496282125, 0.060725157],
  },
  {
    iq: true,
    frequencyHz: [-5, -3.75, -2.5, -1.25, 0, 1.25, 2.5, 3.75],
    density: [
      0.10359028, 0.036636153, 0.0478915307, 0.0658217052, 0.0759360209, 0.1112912066, 0.1625856151, 0.2028157261,
    ],
  },
])('agrees with SciPy when iq is $iq', ({ iq, frequencyHz, density }) => {
  const spectrum = powerSpectrum(wobble, { sampleRateHz: 10, iq, segmentSamples: 8 });
  expect([...spectrum.frequencyHz]).toEqual(frequencyHz);
  expect([...spectrum.density]).toEqual(density.map((value) => expect.closeTo(value, 9)));
});

test('a short complex tone keeps its sign and its power', () => {
  const tone = Array.from({ length: 100 }, (_, at) => [
    3 * Math.cos(at * Math.PI * 0.25),
    -3 * Math.sin(at * Math.PI * 0.25),
  ]);
  const { frequencyHz, density } = powerSpectrum(tone.flat(), { sampleRateHz: 800, iq: true });
  expect(density).toHaveLength(64);
  expect(frequencyHz[density.indexOf(Math.max(...density))]).toBe(-100);
  expect(density.reduce((sum, value) => sum + value) * (800 / 64)).toBeCloseTo(9, 10);
});

test.each([
  [[1], {}, /2 samples or more/],
  [[1, 2, 3], { iq: true }, /even count/],
  [wobble, { segmentSamples: 12 }, /power of two/],
  [wobble, { sampleRateHz: 0 }, /sample rate/],
])('refuses bad input %#', (signal, options, message) => {
  expect(() => powerSpectrum(signal, { sampleRateHz: 1, ...options })).toThrow(message);
});
