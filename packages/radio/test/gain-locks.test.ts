import { randomStream } from '@radiograd/core';
import { describe, expect, test } from 'vitest';
import { adviseGain, analyze } from '../src/gain/advice.ts';
import { CELLS, cellAt } from '../src/gain/waveform.ts';
import { carriers, decibels, levelsOf, signalOf } from './gain-signal.ts';

const at = (frequencyHz) => () => ({ frequencyHz });
const grid = (firstHz, spacingHz, rest) => (place) => ({ frequencyHz: firstHz + spacingHz * place, ...rest });
const oneClock = { symbolRateHz: 61_234.5 };

/** Every carrier on a symbol or between two, with its phase along an axis or a diagonal. */
const STARTS = [
  [0, 0],
  [0, 1 / 8],
  [1 / 2, 1 / 8],
];

/** How far the advice is above the highest level that any of the starts gives, at each probability. */
function marginsDb(plan, probabilities, { starts = STARTS.map((start) => () => start), samples = 2 ** 18, ...output }) {
  const levels = starts.map((startOf, seed) =>
    levelsOf(signalOf(plan, { samples, startOf, seed, ...output }), probabilities),
  );
  return probabilities.map((clipProbability, place) => {
    const { peakVolts } = adviseGain(plan, { clipProbability, ...output });
    return decibels(peakVolts / Math.max(...levels.map((each) => each[place])));
  });
}

describe('the advice is within 0.1 dB of the worst simulated start', () => {
  test.each([
    ['64-QAM at 0 Hz', carriers(1, 64, at(0))],
    ['QPSK at a quarter of the sample rate', carriers(1, 4, at(512e3))],
    ['QPSK at an eighth of the sample rate', carriers(1, 4, at(256e3))],
    ['QPSK at 2 samples a symbol', carriers(1, 4, () => ({ symbolRateHz: 1024e3 })), { stride: 1 }],
    ['QPSK carriers at 0 Hz', carriers(4, 4, at(0))],
    ['8-QAM carriers at one frequency', carriers(4, 8, at(303_117))],
    ['8-QAM carriers at one frequency, on one clock', carriers(4, 8, () => ({ frequencyHz: 303_117, ...oneClock }))],
    ['64-QAM carriers on one clock', carriers(6, 64, () => ({ ...oneClock, rolloff: 0.8 }))],
    ['BPSK at mirror images', carriers(2, 'bpsk', grid(-303_117, 606_234)), { iq: true }],
    ['a tone and its third harmonic', carriers(2, 'tone', grid(103_117.3, 206_234.6))],
    ['a tone on BPSK', carriers(2, 4, (place) => ({ order: ['tone', 'bpsk'][place], frequencyHz: 303_117 }))],
    ['a third of the sample rate, rounded', carriers(1, 'bpsk', at(333_333.333)), { sampleRateHz: 1e6 }],
  ])('%s', (_, plan, output = {}) => {
    for (const margin of marginsDb(plan, [0.01, 2e-3], output)) expect(Math.abs(margin)).toBeLessThan(0.1);
  });
});

test('BPSK channels are safe when aligned, and reach the advised level at the start that was found', () => {
  const plan = carriers(6, 'bpsk', grid(100e3, 100e3, { symbolRateHz: 50e3 }));
  expect(marginsDb(plan, [0.01], {})[0]).toBeGreaterThan(-0.05);
  const found = plan.map(() => [0, 0]);
  for (const [{ carrier, kind, direction }, cycles] of analyze(plan, { clipProbability: 0.01 }).starts) {
    if (kind === 'timing') found[carrier][0] = cycles % 1;
    else found[carrier][1] = (direction * cycles) / 2;
  }
  expect(Math.abs(marginsDb(plan, [0.01], { starts: [(place) => found[place]] })[0])).toBeLessThan(0.05);
});

test("a tone's second harmonic counts on a grid of BPSK channels", () => {
  const channels = grid(123_456.7, 33_333.3, { ...oneClock, rolloff: 1 });
  const plan = carriers(3, 'bpsk', channels).with(0, { order: 'tone', powerDb: 0, ...channels(0) });
  expect(marginsDb(plan, [1e-3], { starts: [() => [0, 0]] })[0]).toBeGreaterThan(-0.06);
});

test('a lock that makes the body lumpy counts at a high clip probability', () => {
  const plan = carriers(4, 4, () => ({ frequencyHz: 303_117, ...oneClock }));
  expect(marginsDb(plan, [0.05], {})[0]).toBeGreaterThan(-0.05);
});

test('a worst start that no single shift leads to is found', () => {
  const plan = carriers(3, 4, (place) => ({ symbolRateHz: 5000, frequencyHz: [12e3, 20e3, 8e3][place] }));
  const startOf = (place) => [place === 0 ? 2 / 32 : 1 / 32, place === 1 ? -15 / 128 : 0];
  expect(marginsDb(plan, [0.05], { starts: [startOf], sampleRateHz: 48e3 })[0]).toBeGreaterThan(-0.05);
});

describe('tones', () => {
  const inPhase = () => [0, 0];

  test('on an even grid are safe whether they start in phase, at random or as a chirp', () => {
    const chirps = [0.02, 0.1, 0.3].map((rate) => (place) => [0, (rate * place * place) / 24]);
    const plan = carriers(24, 'tone', grid(103_117.3, 21_234.77));
    const margins = marginsDb(plan, [0.05, 0.01, 1e-3], { starts: [inPhase, undefined, ...chirps], samples: 2 ** 16 });
    for (const margin of margins) expect(margin).toBeGreaterThan(-0.05);
    expect(margins[2]).toBeLessThan(0.1);
  });

  test('scattered over a coarse grid are safe at random phases', () => {
    const plan = carriers(10, 'tone', (place) => at(1e3 * Math.round(500 + 400 * Math.sin(place * place + 1)))());
    const starts = [inPhase, ...Array(100).fill(undefined)];
    for (const margin of marginsDb(plan, [0.01, 1e-3, 1e-4], { starts, samples: 2048 })) {
      expect(margin).toBeGreaterThan(-0.01);
    }
  });

  test.each([
    [[476, 65, 750], 2048, 0.01],
    [[1386, 816, 960, 196], 4096, 0.05],
    [[151, 303, 355, 2443, 503, 2732], 8000, 0.003],
    [[7242, 7961, 8352, 3013, 6746], 20_480, 0.003],
  ])('at %j cycles in a period of %i samples are safe at any phases', (cycles, period, probability) => {
    const plan = carriers(cycles.length, 'tone', (place) => at(100 * cycles[place])());
    const starts = [inPhase, ...Array(40).fill(undefined)];
    const output = { starts, samples: period, stride: 1, sampleRateHz: 100 * period };
    expect(marginsDb(plan, [probability], output)[0]).toBeGreaterThan(-0.05);
  });

  test('scattered over a fine grid are safe where their rare peak is wide', () => {
    const slots = randomStream(0, 'slots').permutation(2000);
    const plan = carriers(60, 'tone', (place) => at(300_000.123 + slots[place])());
    expect(marginsDb(plan, [1e-4], { starts: [inPhase], samples: 2 ** 17, stride: 31 })[0]).toBeGreaterThan(-0.05);
  });

  test('that are many and unrelated are not taken to peak together', () => {
    const { uniform } = randomStream(0, 'tones');
    const plan = carriers(200, 'tone', () => at(1e6 * uniform())());
    for (const [clipProbability, gaussian] of [
      [1e-4, 3.8906],
      [1e-6, 4.8916],
    ]) {
      expect(Math.abs(adviseGain(plan, { clipProbability }).backoffDb - decibels(gaussian))).toBeLessThan(0.1);
    }
  });
});

test('the advice names the carriers whose phase or timing it took at its worst', () => {
  const changes = [{}, { frequencyHz: 0, order: 'bpsk' }, { ...oneClock, rolloff: 1 }, {}];
  const plan = carriers(4, 64, (place) => changes[place]);
  expect(adviseGain(plan)).toMatchObject({ treatment: 'exact', lockedPhases: [2], lockedTimings: [1, 3] });
});

test('a thousand carriers on one clock are Gaussian with the variance of the moment', () => {
  const plan = carriers(1000, 16, grid(10_000, 1000, { symbolRateHz: 500, rolloff: 0.5, spanSymbols: 16 }));
  const { backoffDb } = adviseGain(plan, { clipProbability: 1e-6 });
  // The variance is 1 + (2 rolloff / pi) cos(2 pi t). Its Gaussian densities are integrated from the level up.
  let probability = 0;
  for (let moment = 0; moment < 64; moment++) {
    const variance = 1 + Math.cos((2 * Math.PI * moment) / 64) / Math.PI;
    for (let volts = 10 ** (backoffDb / 20) + 0.005; volts < 10; volts += 0.01) {
      probability += (0.02 / 64) * (Math.exp(-(volts ** 2) / (2 * variance)) / Math.sqrt(2 * Math.PI * variance));
    }
  }
  expect(probability / 1e-6).toBeCloseTo(1, 1);
});

test('a carrier too weak to matter is not followed', () => {
  const changes = [{ frequencyHz: 128e3 }, { frequencyHz: 256e3, powerDb: -40 }];
  expect(adviseGain(carriers(2, 4, (place) => changes[place])).lockedPhases).toEqual([1]);
});

test('positions on the edges of cells fall towards 0 as often as away from it', () => {
  const cells = Array.from({ length: CELLS }, (_, cell) => cellAt((cell + 0.5) / CELLS));
  expect(cells.reduce((sum, cell) => sum + cell) / CELLS).toBe(CELLS / 4);
});
