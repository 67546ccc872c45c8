import { InputError, randomStream, recordingOf } from '@radiograd/core';
import FFT from 'fft.js';
import { describe, expect, test } from 'vitest';
import { correctRecording, estimateImbalance } from '../src/blind/index.ts';
import { createSignal, shapePulses } from '../src/frame/index.ts';

const DEGREE = Math.PI / 180;

/** What a receiver whose I is 1 dB the stronger, with its rails 3 degrees off, makes of a signal. */
function received(samples, sampleAt, { gainDb = 1, degrees = 3, dc = [0.02, -0.01] } = {}) {
  const values = new Float64Array(2 * samples);
  for (let n = 0; n < samples; n++) {
    const [re, im] = sampleAt(n);
    values[2 * n] = re + dc[0];
    values[2 * n + 1] =
      (im * Math.cos(degrees * DEGREE) + re * Math.sin(degrees * DEGREE)) / 10 ** (gainDb / 20) + dc[1];
  }
  return values;
}

const estimate = (values) => estimateImbalance(recordingOf(values));
const tone = (cyclesPerSample) => (n) => [Math.cos, Math.sin].map((wave) => wave(2 * Math.PI * cyclesPerSample * n));

/** What a signed 8-bit converter makes of values times `gain`. */
function inEightBits(values, gain, misread = (count) => count) {
  const counts = values.map((value) => misread(Math.min(127, Math.max(-128, Math.round(gain * value)))));
  return { ...recordingOf(counts), fullScale: 128, isRounded: true };
}

function noise(seed) {
  const { normal } = randomStream(seed, 'noise');
  return () => [normal(), normal()];
}

/** Unit-power BPSK or QPSK at four samples a symbol, in noise. */
function keyed(samples, { isBpsk = false, snrDb = 20, offset = 0, seed = 0 }) {
  const random = randomStream(seed, 'keyed');
  const { re, im } = createSignal(samples / 4);
  const sign = () => 2 * random.integer(2) - 1;
  const x = shapePulses(
    isBpsk
      ? { re: re.map(sign), im }
      : { re: re.map(() => sign() * Math.SQRT1_2), im: im.map(() => sign() * Math.SQRT1_2) },
  );
  const [phase, deviation] = [2 * Math.PI * random.uniform(), Math.sqrt(10 ** (-snrDb / 10) / 2)];
  return received(samples, (n) => {
    const [cos, sin] = [Math.cos, Math.sin].map((wave) => wave(phase + 2 * Math.PI * offset * n));
    return [x.re[n] * cos - x.im[n] * sin, x.re[n] * sin + x.im[n] * cos].map(
      (value) => value + deviation * random.normal(),
    );
  });
}

test('whole cycles of a tone give back 1 dB and 5 degrees', async () => {
  const result = await estimate(received(10_000, tone(0.0123), { degrees: 5, dc: [0.3, 0.4] }));
  expect(result.gainImbalanceDb).toBeCloseTo(1, 9);
  expect(result.phaseErrorDegrees).toBeCloseTo(5, 9);
  expect(result.imageRejectionDb).toBeCloseTo(22.829, 3);
  expect(result.carrierLeakageDbc).toBeCloseTo(10 * Math.log10(0.25 / (0.5 + 0.5 / 10 ** 0.1)), 9);
  expect(result.reliable).toBe(true);
});

test('four QPSK points give the exact answer, but are too few to trust', async () => {
  const result = await estimate(received(4, (n) => tone(0.25)(n + 0.5), { gainDb: -1 }));
  expect([result.gainImbalanceDb, result.phaseErrorDegrees, result.dc.i, result.dc.q]).toEqual(
    [-1, 3, 0.02, -0.01].map((value) => expect.closeTo(value, 12)),
  );
  expect(result.imageRejectionDb).toBeCloseTo(23.98801511108447, 9);
  expect(result.doubt).toMatch(/takes 512 samples/);
});

test('the errors and the test equal their definitions, worked out the slow way', async () => {
  const [samples, blocks] = [3 * 8192, 32];
  const values = keyed(samples, { isBpsk: true, snrDb: -20 }).map((value) => value + 5);
  const result = await estimate(values);
  const mean = (list) => list.reduce((sum, value) => sum + value) / list.length;
  const variance = (list) => (blocks - 1) * mean(list.map((value) => (value - mean(list)) ** 2));
  const eachLeftOut = (list, compute) =>
    Array.from({ length: blocks }, (_, block) =>
      compute(list.filter((_, at) => Math.floor((at * blocks) / list.length) !== block)),
    );

  const gains = eachLeftOut(values, (kept) => {
    const rails = [0, 1].map((rail) => kept.filter((_, at) => at % 2 === rail));
    const [i, q] = rails.map((rail) => mean(rail.map((value) => value * value)) - mean(rail) ** 2);
    return 10 * Math.log10(i / q);
  });
  expect(result.standardErrors.gainImbalanceDb).toBeCloseTo(Math.sqrt(variance(gains)), 9);

  const [, [fromI, fromQ]] = result.correction;
  const centred = values.map((value, at) => value - (at % 2 ? result.dc.q : result.dc.i));
  const corrected = centred.map((value, at) => (at % 2 ? fromI * centred[at - 1] + fromQ * value : value));
  const fft = new FFT(256);
  const spectra = Array.from({ length: samples / 256 }, (_, frame) => {
    const w = new Float64Array(512);
    fft.transform(
      w,
      w.map((_, at) => corrected[512 * frame + at] * Math.sin((Math.PI * (at >> 1)) / 256) ** 2),
    );
    return w;
  });
  const bands = Array.from({ length: 8 }, (_, band) => {
    function kappa(frames) {
      let [re, im, power] = [0, 0, 0];
      for (const w of frames) {
        for (let k = 32 * band; k < 32 * band + 32; k += 2) {
          const m = (512 - k) % 512;
          re += w[k] * w[m] - w[k + 1] * w[m + 1];
          im += w[k] * w[m + 1] + w[k + 1] * w[m];
          power += (w[k] ** 2 + w[k + 1] ** 2 + w[m] ** 2 + w[m + 1] ** 2) / 2;
        }
      }
      return [re / power, im / power];
    }
    const others = eachLeftOut(spectra, kappa);
    return {
      value: kappa(spectra),
      weight: 1 / (variance(others.map(([re]) => re)) + variance(others.map(([, im]) => im))),
    };
  });
  const centre = [0, 1].map(
    (part) => mean(bands.map(({ value, weight }) => weight * value[part])) / mean(bands.map(({ weight }) => weight)),
  );
  const statistic =
    16 * mean(bands.map(({ value, weight }) => weight * Math.hypot(value[0] - centre[0], value[1] - centre[1]) ** 2));
  expect(result.properness.statistic).toBeCloseTo(statistic, 3);
});

test.each([9, 33, 511, 777, 8191, 2_200_001])(
  'every one of %i samples counts, under a huge offset',
  async (samples) => {
    const rails = [(n) => (n * 7) % 5, (n) => (n * n + (n >> 1)) % 4];
    const values = Float64Array.from({ length: 2 * samples }, (_, at) => 1e9 + rails[at % 2](at >> 1));
    const [i, q] = rails.map((rail) => {
      let [sum, squares] = [0, 0];
      for (let n = 0; n < samples; n++) [sum, squares] = [sum + rail(n), squares + rail(n) ** 2];
      return { mean: sum / samples, variance: squares / samples - (sum / samples) ** 2 };
    });
    const result = await estimate(values);
    expect(result.gainImbalanceDb).toBeCloseTo(10 * Math.log10(i.variance / q.variance), 9);
    expect(result.dc.q - 1e9).toBeCloseTo(q.mean, 6);
  },
);

test.each([600, 10_000])(
  'on %i samples of noise the errors are as large as they say, and few are doubted',
  async (samples) => {
    const results = [];
    for (let seed = 0; seed < 60; seed++) results.push(await estimate(received(samples, noise(seed))));
    const scores = results.flatMap(({ gainImbalanceDb, phaseErrorDegrees, dc, standardErrors: errors }) => [
      (gainImbalanceDb - 1) / errors.gainImbalanceDb,
      (phaseErrorDegrees - 3) / errors.phaseErrorDegrees,
      (dc.i - 0.02) / errors.dc.i,
    ]);
    expect(Math.abs(Math.hypot(...scores) / Math.sqrt(scores.length) - 1)).toBeLessThan(0.2);
    expect(results.filter(({ reliable }) => !reliable).length).toBeLessThan(3);
  },
);

describe('signals that keep the assumption are trusted', () => {
  test.each([
    ['QPSK at zero offset', () => recordingOf(keyed(65_536, {}))],
    ['QPSK with no noise', () => recordingOf(keyed(65_536, { snrDb: Infinity, offset: 0.2 }))],
    ['BPSK tuned off by 1%', () => recordingOf(keyed(65_536, { isBpsk: true, offset: 0.01 }))],
    ['a clean tone between two bins', () => recordingOf(received(65_536, tone(31.5 / 256)))],
    ['a clean tone in 8 bits', () => inEightBits(received(65_536, tone(5 / 64)), 100)],
  ])('%s', async (_, make) => {
    const { reliable, gainImbalanceDb, phaseErrorDegrees } = await estimateImbalance(make());
    expect(reliable).toBe(true);
    expect(Math.abs(gainImbalanceDb - 1)).toBeLessThan(0.15);
    expect(Math.abs(phaseErrorDegrees - 3)).toBeLessThan(1);
  });
});

describe('signals that break it', () => {
  const [hiss, wave] = [noise(1), tone(0.01)];
  test.each([
    ['BPSK at zero offset', () => keyed(8192, { isBpsk: true }), /image rejection.*BPSK.*tuned off/],
    [
      'AM at zero offset',
      () => received(8192, (n) => hiss().map((value) => 0.02 * value + 1 + wave(n)[0] / 2)),
      /under 10 dB/,
    ],
    ['a real signal', () => [1, 0, 2, 0, 3, 0, 4, 0], /Q never changes/],
    ['silence', () => new Float64Array(2000).fill(0.1), /every sample is the same/],
    ['one sample', () => [1, 2], /too short/],
    ['a NaN', () => received(9000, noise(0)).with(17_999, NaN), /sample 8999: Q is NaN/],
  ])('%s is refused', async (_, make, message) => {
    const estimating = estimate(make());
    await expect(estimating).rejects.toThrow(message);
    await expect(estimating).rejects.toBeInstanceOf(InputError);
  });

  test.each([-4, -10, -13])(
    'BPSK at %i dB is doubted, with errors that cover the truth, and is not corrected',
    async (snrDb) => {
      for (let seed = 0; seed < 3; seed++) {
        const recording = recordingOf(keyed(65_536, { isBpsk: true, snrDb, seed }));
        const result = await estimateImbalance(recording);
        expect(result.reliable).toBe(false);
        expect(Math.abs(result.gainImbalanceDb - 1)).toBeLessThan(result.standardErrors.gainImbalanceDb);
        expect(Math.abs(result.phaseErrorDegrees - 3)).toBeLessThan(result.standardErrors.phaseErrorDegrees);
        expect(() => correctRecording(recording, result)).toThrow(/not corrected/);
      }
    },
  );
});

test.each([1, 2, 3])('%i bursts in a long silence are trusted, with errors as large as they say', async (bursts) => {
  const scores = [];
  for (let seed = 0; seed < 12; seed++) {
    const values = new Float64Array(2 * 200_000);
    const signal = received(4000 * bursts, noise(seed), { dc: [0, 0] });
    for (let at = 0; at < bursts; at++) values.set(signal.subarray(8000 * at, 8000 * (at + 1)), 100_200 * (at + 1));
    const { reliable, gainImbalanceDb, standardErrors } = await estimate(values);
    expect(reliable).toBe(true);
    // On n Gaussian samples, the log of the rails' power ratio has the variance 4 / n.
    scores.push(standardErrors.gainImbalanceDb / ((10 / Math.LN10) * Math.sqrt(4 / (4000 * bursts))));
    expect(Math.abs(gainImbalanceDb - 1)).toBeLessThan(4 * standardErrors.gainImbalanceDb);
  }
  expect(Math.min(...scores)).toBeGreaterThan(0.5);
  expect(Math.max(...scores)).toBeLessThan(1.6);
});

test.each([
  [0.005, true],
  [0.02, false],
])('a gain that varies by twice %d over the band is seen in a long recording', async (ripple, isHarmless) => {
  const samples = 2 ** 21;
  const flat = received(samples, noise(0));
  const rippled = (value, at) => value + ripple * ((flat[at - 2] ?? 0) + (flat[at + 2] ?? 0));
  const result = await estimate(flat.map((value, at) => (at % 2 ? rippled(value, at) : value)));
  expect(result.properness.statistic).toBeGreaterThan(result.properness.limit);
  expect(result.standardErrors.gainImbalanceDb).toBeGreaterThan(0.8 * 20 * Math.log10(1 + 2 * ripple));
  // The worst image has `ripple` of the signal's amplitude, and a band's own noise adds up to 0.004.
  expect(Math.abs(10 ** (-result.properness.worstBandRejectionDb / 20) - ripple)).toBeLessThan(0.004);
  expect(result.reliable).toBe(isHarmless);
});

describe('in 8 bits', () => {
  const values = received(100_000, noise(2), { dc: [0, 0] });

  test.each([
    ['some clipping', 60],
    ['coarse rounding', 0.9],
  ])('the errors cover what %s hides', async (_, gain) => {
    const { reliable, gainImbalanceDb, standardErrors } = await estimateImbalance(inEightBits(values, gain));
    expect(1 - gainImbalanceDb).toBeGreaterThan(0.08);
    expect(1 - gainImbalanceDb).toBeLessThan(2 * standardErrors.gainImbalanceDb);
    expect(reliable).toBe(true);
  });

  test.each([
    [
      'clipped bursts',
      () =>
        inEightBits(
          values.map((value, at) => (at < 10_000 ? 20 * value : value)),
          8,
        ),
      /clipped/,
    ],
    ['a signal under one count', () => inEightBits(values, 0.4), /rounding hides/],
    ['unsigned read as signed', () => inEightBits(values, 15, (count) => ((count + 128) << 24) >> 24), /datatype/],
    [
      'the low bytes of 16 bits',
      () =>
        inEightBits(
          values.map((value) => ((3000 * value) << 24) >> 24),
          1,
        ),
      /datatype/,
    ],
  ])('%s is doubted', async (_, make, message) => {
    expect((await estimateImbalance(make())).doubt).toMatch(message);
  });
});

test('a perfect receiver gives numbers that JSON can hold', async () => {
  const result = await estimate(Array.from({ length: 4000 }, (_, at) => [1, 0, 0, 1, -1, 0, 0, -1][at % 8]));
  expect(result).toMatchObject({ imageRejectionDb: 300, carrierLeakageDbc: -300, reliable: true });
});

test('the correction gives the signal back', async () => {
  const recording = recordingOf(received(1000, tone(0.123)));
  const values = new Float64Array(2);
  await correctRecording(recording, await estimateImbalance(recording)).read(77, values);
  expect([...values]).toEqual(tone(0.123)(77).map((value) => expect.closeTo(value, 9)));
});
