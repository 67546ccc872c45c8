import { randomStream } from '@radiograd/core';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { QAM_ORDERS } from '../src/constellation.ts';
import { fitSignalMagnitudes, qamConstellation, simulateComposite, unscaledPowerDb } from '../src/index.ts';
import { readSymbols, textbookPulse } from './textbook.ts';

const SAMPLING = { sampleRateHz: 2_048_000, stride: 127 };
const CARRIER = { order: 16, symbolRateHz: 37_123, powerDb: -10, frequencyHz: 451_000 };

const simulate = (samples, carriers, sampling = SAMPLING, seed = 1) =>
  simulateComposite(new Float64Array(samples), carriers, sampling, randomStream(seed));
const rms = (signal) => Math.sqrt(signal.reduce((sum, volts) => sum + volts * volts, 0) / signal.length);

/** The definition in docs/dac-gain.md, one sample and one tap at a time. */
function simulateLiterally(samples, carriers, { sampleRateHz, stride }, seed) {
  const random = randomStream(seed);
  const signal = new Float64Array(samples);
  for (const { order, symbolRateHz, powerDb, frequencyHz } of carriers) {
    const phi = 2 * Math.PI * random.uniform();
    const tau = random.uniform();
    const symbolCount = Math.ceil((samples * stride * symbolRateHz) / sampleRateHz) + 9;
    const symbols = readSymbols({ order, key: random.integer(2 ** 32) }, symbolCount);
    const amplitude = Math.sqrt(10 ** (powerDb / 10) / ((qamConstellation(order).meanEnergy * 0.99970753) / 2));
    for (let sample = 0; sample < samples; sample++) {
      const n = sample * stride;
      const u = tau + (n * symbolRateHz) / sampleRateHz;
      const i = Math.floor(u);
      const p = Math.floor(256 * (u - i));
      const w = (2 * Math.PI * frequencyHz * n) / sampleRateHz + phi;
      for (let j = 0; j < 8; j++) {
        const tap = textbookPulse((p + 0.5) / 256 + 3 - j, 0.35);
        signal[sample] += amplitude * tap * (Math.cos(w) * symbols[i + j][0] + Math.sin(w) * symbols[i + j][1]);
      }
    }
  }
  return signal;
}

function expectLiteralResult(samples, carriers, sampling, seed) {
  const signal = simulate(samples, carriers, sampling, seed);
  const errors = simulateLiterally(samples, carriers, sampling, seed).map((volts, at) => Math.abs(volts - signal[at]));
  const power = carriers.reduce((sum, { powerDb }) => sum + 10 ** (powerDb / 10), 0);
  expect(errors.reduce((worst, error) => Math.max(worst, error))).toBeLessThan(1e-6 * Math.sqrt(power));
}

describe('the simulator gives the samples of its literal definition', () => {
  test('on random plans', () => {
    const carrier = fc.record({
      order: fc.constantFrom(...QAM_ORDERS),
      symbolRateHz: fc.integer({ min: 1, max: 2_048_000 }),
      powerDb: fc.integer({ min: -60, max: 10 }),
      frequencyHz: fc.integer({ min: 0, max: 1_024_000 }),
    });
    const carriers = fc.array(carrier, { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 700 }), carriers, fc.constantFrom(1, 2, 127), (samples, plan, stride) =>
        expectLiteralResult(samples, plan, { ...SAMPLING, stride }, samples),
      ),
      { seed: 1, numRuns: 60 },
    );
  });

  test.each(QAM_ORDERS)('across many blocks of order %d', (order) => {
    expectLiteralResult(20_000, [{ ...CARRIER, order, symbolRateHz: 98_765.4 }], SAMPLING, order);
  });

  test('over a full-length row of a slow carrier, where rounding could build up', () => {
    expectLiteralResult(262_144, [{ ...CARRIER, symbolRateHz: 1234.5 }], SAMPLING, 1);
  });

  test('when one step passes more symbols than a block holds', () => {
    expectLiteralResult(5, [{ ...CARRIER, symbolRateHz: 2_000_001 }], { ...SAMPLING, stride: 50_000 }, 1);
  });
});

test.each(QAM_ORDERS)('powerDb is the mean square at order %d', (order) => {
  expect(20 * Math.log10(rms(simulate(2 ** 19, [{ ...CARRIER, order }])))).toBeCloseTo(CARRIER.powerDb, 1);
});

test('a plan of three carriers has the levels and the fit that an independent simulation and analysis found', () => {
  const carriers = [
    [4, 100e3, -25, 200e3],
    [16, 150e3, -30, 450e3],
    [64, 200e3, -35, 700e3],
  ].map(([order, bitsPerSecond, levelDb, frequencyHz]) => ({
    order,
    symbolRateHz: bitsPerSecond / Math.log2(order),
    powerDb: levelDb + unscaledPowerDb(order),
    frequencyHz,
  }));
  expect(Math.sqrt(carriers.reduce((sum, { powerDb }) => sum + 10 ** (powerDb / 10), 0))).toBeCloseTo(0.12165004, 8);

  const signal = simulate(2 ** 22, carriers);
  const { k, b, s } = fitSignalMagnitudes(signal);
  expect(rms(signal)).toBeCloseTo(0.12165, 3);
  expect([k * b, b / 2.401, s]).toEqual([expect.closeTo(0.976, 2), expect.closeTo(1, 2), expect.closeTo(0.1885, 3)]);

  const magnitudes = signal.map(Math.abs).sort();
  for (const [probability, volts, allowedDb] of [
    [0.95, 0.23566, 0.015],
    [0.99, 0.297448, 0.02],
    [0.999, 0.357078, 0.04],
    [0.9999, 0.398076, 0.08],
  ]) {
    const errorDb = 20 * Math.log10(magnitudes[Math.floor(probability * magnitudes.length)] / volts);
    expect(Math.abs(errorDb)).toBeLessThan(allowedDb);
  }
});

test('what the array held before does not matter', () => {
  const used = simulate(100, [CARRIER], SAMPLING, 2);
  expect(simulateComposite(used, [CARRIER], SAMPLING, randomStream(1))).toEqual(simulate(100, [CARRIER]));
});

test.each([
  [{ order: 12 }, 'The order of carrier 2 is 12'],
  [{ symbolRateHz: 0 }, 'The symbolRateHz of carrier 2 is 0'],
  [{ symbolRateHz: 3e6 }, 'at most the sample rate'],
  [{ powerDb: Number.NaN }, 'The powerDb of carrier 2 is NaN'],
  [{ powerDb: undefined }, 'The powerDb of carrier 2 is undefined'],
  [{ frequencyHz: 1.1e6 }, 'half the sample rate'],
])('a carrier with %o is refused', (change, message) => {
  expect(() => simulate(10, [CARRIER, { ...CARRIER, ...change }])).toThrow(message);
});

test('impossible sampling is refused', () => {
  expect(() => simulate(10, [CARRIER], { ...SAMPLING, stride: 0 })).toThrow('The stride is 0');
  expect(() => simulate(10, [CARRIER], { ...SAMPLING, sampleRateHz: -1 })).toThrow('The sample rate is -1 Hz');
});
