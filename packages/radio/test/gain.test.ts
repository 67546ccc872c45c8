import { InputError } from '@radiograd/core';
import { describe, expect, test } from 'vitest';
import { QAM_ORDERS } from '../src/constellation.ts';
import { characteristicOf } from '../src/gain/characteristic.ts';
import { quantize } from '../src/gain/converter.ts';
import { adviseGain, clippingCurve, findModulation, simulateGain } from '../src/gain/index.ts';
import { pointsOf } from '../src/gain/modulation.ts';
import { waveformOf } from '../src/gain/waveform.ts';
import { openWorkspace } from '../src/gain/workspace.ts';
import { carriers, constellationOf, decibels, levelsOf, signalOf, unrelatedHz, unrelatedRate } from './gain-signal.ts';

describe('modulations', () => {
  test.each([...QAM_ORDERS, 'bpsk', '8psk'])('the parts of %s add up to its constellation', (order) => {
    const sorted = (points) => points.map((point) => point.map((value) => Math.round(1e9 * value) + 0).join()).sort();
    expect(sorted(pointsOf(findModulation(order)))).toEqual(sorted(constellationOf(order)));
  });

  test('are found by the names that people type', () => {
    const names = { 16: '16QAM', '16-qam': '16QAM', ' QAM 16 ': '16QAM', '16.0': '16QAM', 8: '8QAM', '8-PSK': '8PSK' };
    for (const [typed, name] of Object.entries({ ...names, qpsk: 'QPSK', 4: 'QPSK', 2: 'BPSK', CW: 'tone' })) {
      expect(findModulation(typed)?.name).toBe(name);
    }
    for (const typed of ['16psk', 12, -16, 8192, '', '1 6', '1-6', '__proto__']) {
      expect(findModulation(typed), typed).toBeUndefined();
    }
  });
});

test('a table gives the characteristic function that the sum over all symbols does', () => {
  const waveform = waveformOf(findModulation(32), { rolloff: 0.5, spanSymbols: 2 });
  const angle = (3 / 32) * (Math.PI / 2);
  const values = constellationOf(32).map(([i, q]) => Math.SQRT2 * (i * Math.cos(angle) - q * Math.sin(angle)));
  const [early, late] = waveform.taps[5];
  const samples = values.flatMap((first) => values.map((second) => early * first + late * second));
  // The second step is past the table's end.
  for (const step of [0.377, 3.1]) {
    const space = openWorkspace(32, 1);
    space.termsAt(characteristicOf(waveform, step, space, 1)(5, 3)).forEach((psi, n) => {
      const exact = samples.reduce((sum, sample) => sum + Math.cos(n * step * sample), 0) / samples.length;
      expect(psi).toBeCloseTo(exact, 12);
    });
  }
});

describe('unrelated carriers', () => {
  test('match levels computed separately for one plan', () => {
    const plan = [
      { order: 4, symbolRateHz: 50_000, powerDb: -25.0012704, frequencyHz: 200e3 },
      { order: 16, symbolRateHz: 37_500, powerDb: -23.0115703, frequencyHz: 450e3 },
      { order: 64, symbolRateHz: 200e3 / 6, powerDb: -21.7790774, frequencyHz: 700e3 },
    ];
    const advice = [0.05, 0.01, 1e-3, 1e-4].map((clipProbability) => adviseGain(plan, { clipProbability }));
    for (const [at, level] of [0.23566, 0.297448, 0.357078, 0.398076].entries()) {
      expect(advice[at].peakVolts).toBeCloseTo(level, 5);
    }
    expect(advice[3]).toMatchObject({ rmsVolts: expect.closeTo(0.12165004, 7), treatment: 'independent' });
  });

  test.each([
    ['one BPSK carrier', carriers(1, 'bpsk')],
    ['one 2048-QAM carrier', carriers(1, 2048)],
    ['a sharp and long pulse', carriers(1, '8psk', () => ({ rolloff: 0.05, spanSymbols: 21 }))],
    [
      'a mixture',
      carriers(4, 4, (at) => ({ order: ['tone', 8, 4096, 'bpsk'][at], powerDb: -3 * at, rolloff: at / 3 })),
    ],
    ['an I/Q pair', carriers(2, 16, (at) => ({ frequencyHz: (2 * at - 1) * unrelatedHz(at) })), true],
  ])('match a simulation of %s', (_, plan, iq = false) => {
    const probabilities = [0.05, 2e-3];
    const simulated = levelsOf(signalOf(plan, { samples: 2 ** 20, iq }), probabilities);
    for (const [at, clipProbability] of probabilities.entries()) {
      const { peakVolts } = adviseGain(plan, { clipProbability, iq });
      expect(Math.abs(decibels(peakVolts / simulated[at]))).toBeLessThan(0.05);
    }
  });

  test('a tone has the arcsine distribution', () => {
    for (const clipProbability of [0.1, 0.03, 1e-6]) {
      const exact = Math.SQRT2 * Math.cos((Math.PI / 2) * clipProbability);
      const { peakVolts } = adviseGain(carriers(1, 'tone'), { clipProbability });
      expect(Math.abs(decibels(peakVolts / exact))).toBeLessThan(0.05);
    }
  });

  const thousand = carriers(1000, 64, (at) => ({
    symbolRateHz: 500 + Math.sqrt(at * 1e3),
    frequencyHz: 1e4 + 900 * at + 300 * Math.sin(at * at),
  }));

  test('a thousand are Gaussian', () => {
    expect(adviseGain(thousand, { clipProbability: 1e-6 }).backoffDb).toBeCloseTo(decibels(4.891638), 1);
  });

  test.each([
    [8, 11.9, 40.6],
    [12, 14.0, 62.7],
    [16, 15.5, 85.4],
  ])('a Gaussian signal in %i bits is best backed off %f dB, for an SQNR of %f dB', (bits, backoffDb, sqnrDb) => {
    const advice = adviseGain(thousand, { bits });
    expect(advice).toMatchObject({ backoffDb: expect.closeTo(backoffDb, 1), sqnrDb: expect.closeTo(sqnrDb, 1) });
  });
});

describe('a converter', () => {
  test('four unit tones in phase peak at 4, and +1 takes the highest code', () => {
    const tones = carriers(4, 'tone', (at) => ({ frequencyHz: 100e3 * (at + 1) }));
    const advice = adviseGain(tones, { iq: true });
    expect(advice).toMatchObject({
      peakVolts: expect.closeTo(4, 6),
      rmsVolts: expect.closeTo(2, 12),
      gainDb: expect.closeTo(-12.04, 2),
    });
    expect([1, -1, 5, 0.25].map((sample) => quantize(sample, 12))).toEqual([2047, -2048, 2047, 512]);
  });

  test('a tone is best at full scale, where it has 6.02 dB a bit and 1.76 dB more', () => {
    const advice = adviseGain(carriers(1, 'tone'), { bits: 14, rangeVolts: 2 });
    expect(advice).toMatchObject({
      sqnrDb: expect.closeTo(6.0206 * 14 + 1.761, 1),
      gain: expect.closeTo(Math.SQRT2, 2),
      clipProbability: 0,
    });
  });

  test.each([3, 6])('the SQNR in %i bits is that of a simulation, and no other gain beats it', (bits) => {
    const plan = carriers(3, 16);
    const signal = signalOf(plan, { samples: 2 ** 19 });
    const codes = 2 ** (bits - 1);
    function measure(gain) {
      const error = (volts) =>
        volts - Math.min(Math.max(Math.round(volts * gain * codes), -codes), codes - 1) / codes / gain;
      return 10 * Math.log10(3 / (signal.reduce((sum, volts) => sum + error(volts) ** 2, 0) / signal.length));
    }
    const best = adviseGain(plan, { bits });
    expect(Math.abs(best.sqnrDb - measure(best.gain))).toBeLessThan(0.1);
    for (const factor of [0.92, 1.08]) expect(measure(factor * best.gain)).toBeLessThan(measure(best.gain));
    const fixed = adviseGain(plan, { bits, clipProbability: 0.02 });
    expect(Math.abs(fixed.sqnrDb - measure(fixed.gain))).toBeLessThan(0.1);
  });
});

test('the curve falls, and passes through the advice', () => {
  const plan = carriers(3, 16);
  const { volts, probabilities } = clippingCurve(plan);
  expect(probabilities.every((each, at) => at === 0 || each < probabilities[at - 1])).toBe(true);
  const crossing = volts[probabilities.findIndex((each) => each < 1e-4)];
  expect(crossing / adviseGain(plan).peakVolts).toBeCloseTo(1, 2);
});

describe('simulateGain', () => {
  test.each([
    ['unrelated carriers', carriers(2, 32), {}],
    ['mirror images', carriers(2, 8, (at) => ({ frequencyHz: (2 * at - 1) * 303e3 })), { iq: true }],
    ['a tone on BPSK', carriers(2, 'tone', (at) => ({ order: ['tone', 'bpsk'][at], frequencyHz: 303e3 })), {}],
  ])('confirms the advice for %s', async (_, plan, output) => {
    const options = { ...output, clipProbability: 2e-3, bits: 6 };
    const check = await simulateGain(plan, options);
    expect(Math.abs(check.errorDb)).toBeLessThan(0.05);
    expect(check.clipped / check.samples / 2e-3).toBeCloseTo(1, 0.5);
    expect(check.intervalVolts[0]).toBeLessThan(check.peakVolts);
    expect(decibels(check.intervalVolts[1] / check.intervalVolts[0])).toBeLessThan(0.1);
    // Carriers in phase are often near 0 together, where rounding costs less than a twelfth of the squared step.
    expect(Math.abs(check.sqnrDb - adviseGain(plan, options).sqnrDb)).toBeLessThan(0.15);
  });

  test('stops when asked to', async () => {
    await expect(simulateGain(carriers(10, 4), { signal: AbortSignal.abort() })).rejects.toThrow(/abort/);
  });
});

describe('bad input', () => {
  const withSecond = (changes) => carriers(2, 16, (at) => (at === 1 ? changes : {}));

  test.each([
    [withSecond({ frequencyHz: 1e6, symbolRateHz: 5e4 }), {}, /Carrier 2 \(16QAM at 1000000 Hz\) aliases.*1033750/],
    [withSecond({ frequencyHz: -1e6, symbolRateHz: 5e4 }), { iq: true }, /Carrier 2 .* aliases/],
    [withSecond({ order: 'tone', frequencyHz: 1.1e6 }), {}, /Carrier 2 .* aliases/],
    [withSecond({ frequencyHz: -1e5 }), {}, /Carrier 2 .*--iq/],
    [withSecond({ order: 12 }), {}, /Carrier 2 has the order 12/],
    [withSecond({ symbolRateHz: undefined }), {}, /Carrier 2 has no symbolRateHz/],
    [withSecond({ powerDb: Number.NaN }), {}, /powerDb NaN/],
    [withSecond({ rolloff: 35 }), {}, /rolloff 35/],
    [withSecond({ spanSymbols: 1e6 }), {}, /spanSymbols/],
    [[], {}, /0 carriers/],
    [carriers(1001, 4, () => ({ frequencyHz: 1e5, symbolRateHz: unrelatedRate(0) })), {}, /1001 carriers/],
    [withSecond({}), { clipProbability: 0.9999 }, /clip probability is 0.9999/],
    [withSecond({}), { bits: 7.5 }, /bits is 7.5/],
    [withSecond({}), { rangeVolts: 0 }, /range is 0/],
    [withSecond({}), { sampleRateHz: -1 }, /sample rate is -1/],
  ])('is refused (%#)', (plan, options, message) => {
    expect(() => adviseGain(plan, options)).toThrow(InputError);
    expect(() => adviseGain(plan, options)).toThrow(message);
  });

  test('a band that ends exactly at half the sample rate does not alias', () => {
    const plan = [{ order: 4, symbolRateHz: 3e5, rolloff: 0.1, powerDb: 0, frequencyHz: 335e3 }];
    expect(adviseGain(plan, { sampleRateHz: 1e6 }).rmsVolts).toBe(1);
  });
});
