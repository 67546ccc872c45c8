import { randomStream, recordingOf } from '@radiograd/core';
import { describe, expect, test } from 'vitest';
import {
  complex,
  FIXED_CHANNEL,
  FLAT_CHANNEL,
  frameSymbols,
  impairmentsOf,
  knownChannelEstimator,
  preambleWindow,
  receivedPreamble,
  relativeImpairmentsOf,
  rotated,
  signalOf,
  transmit,
  WINDOW_START,
} from '../src/frame/index.ts';
import { estimateTransmitter, networkInput, parseChannel, testFrame } from '../src/sync/index.ts';

const FAULTS = { Ig: 1.3, Qg: 0.8, psi: 0.9, phi: Math.PI / 3, Io: 0.21, Qo: -0.15 };
const TRUTH = relativeImpairmentsOf(FAULTS);

async function frameValues(settings) {
  const frame = testFrame({ level: 1, ...FAULTS, ...settings });
  const values = new Float64Array(2 * frame.samples);
  await frame.read(0, values);
  return values;
}

const measure = async (settings, channel) => estimateTransmitter(recordingOf(await frameValues(settings)), { channel });

function expectTruth({ parameters }, digits) {
  expect(parameters.psi).toBeCloseTo(TRUTH.psi, digits);
  expect(parameters.qgOverIg).toBeCloseTo(TRUTH.qgOverIg, digits);
  expect(parameters.relativeOffsetI).toBeCloseTo(TRUTH.relativeOffset.re, digits);
  expect(parameters.relativeOffsetQ).toBeCloseTo(TRUTH.relativeOffset.im, digits);
}

test.each([-20_000, 0, 777, 20_000])('a clean frame %i Hz off is found between samples', async (offsetHz) => {
  const result = await measure({ offsetHz, delaySamples: 11_300.4, channel: FIXED_CHANNEL }, FIXED_CHANNEL);
  expect(result.lock.startSample).toBeCloseTo(11_300.4 + WINDOW_START, 2);
  expect(result.lock.carrierOffsetHz).toBeCloseTo(offsetHz, 0);
  expect([result.parameters.Ig, result.parameters.Qg]).toEqual([expect.closeTo(1.3, 2), expect.closeTo(0.8, 2)]);
  expect(result.gainImbalanceDb).toBeCloseTo(20 * Math.log10(1.3 / 0.8), 2);
  expectTruth(result, 3);
  expect(result.reliable).toBe(true);
});

test('an unknown channel gives only what it does not hide, and a wrong one is doubted', async () => {
  const settings = { offsetHz: -9000, delaySamples: 50.7, channel: FIXED_CHANNEL };
  const result = await measure(settings);
  expectTruth(result, 2);
  expect(Object.keys(result.parameters)).toEqual(['qgOverIg', 'psi', 'relativeOffsetI', 'relativeOffsetQ']);
  expect((await measure(settings, FLAT_CHANNEL)).doubt).toMatch(/does not fit the channel/);
});

test('synchronising costs under a tenth of the squared error, and the errors are as large as they say', async () => {
  const random = randomStream(1, 'links');
  const { fit } = knownChannelEstimator(FIXED_CHANNEL);
  const [frames, keys] = [10, ['Ig', 'Qg', 'psi']];
  const sums = { found: 0, given: 0 };
  for (let seed = 0; seed < frames; seed++) {
    const link = { offsetHz: 40_000 * (random.uniform() - 0.5), delaySamples: 3000 * random.uniform() };
    const values = await frameValues({ ...link, seed, snrDb: 10, channel: FIXED_CHANNEL });
    const { parameters, standardErrors } = await estimateTransmitter(recordingOf(values), { channel: FIXED_CHANNEL });
    const steady = rotated(signalOf(values), -link.offsetHz / 4e6, 0);
    const given = impairmentsOf(fit(receivedPreamble(steady, WINDOW_START + link.delaySamples)));
    for (const key of keys) {
      sums.found += ((parameters[key] - FAULTS[key]) / standardErrors.parameters[key]) ** 2;
      sums.given += ((given[key] - FAULTS[key]) / standardErrors.parameters[key]) ** 2;
    }
  }
  expect(sums.found / sums.given).toBeLessThan(1.1);
  expect(Math.abs(Math.sqrt(sums.found / frames / keys.length) - 1)).toBeLessThan(0.3);
});

test("a frame deep in a long recording is found under a tone, and the receiver's DC is not the transmitter's", async () => {
  const frame = await frameValues({ offsetHz: 4321, delaySamples: 600_000.5, snrDb: 15 });
  const values = frame.map((value, at) => value + 2 + 0.5 * Math.cos(0.4 * (at >> 1) - ((at % 2) * Math.PI) / 2));
  const result = await estimateTransmitter(recordingOf(values));
  expect(result.lock.startSample).toBeCloseTo(600_000.5 + WINDOW_START, 1);
  expect(result.lock.isReceiverDcRemoved).toBe(true);
  expectTruth(result, 1.3);
});

test('a frame cut off by the start gives way to a whole one', async () => {
  const frame = await frameValues({ snrDb: 20 });
  const result = await estimateTransmitter(recordingOf([...frame.subarray(2 * 1500), ...frame]));
  expect(result.lock.startSample).toBeCloseTo(8268 - 1500 + WINDOW_START, 1);
});

test('the predistortion cancels the imbalance, and a mirrored spectrum is doubted', async () => {
  const [[, iFromQ], [, qFromQ]] = (await measure({}, FLAT_CHANNEL)).predistortion;
  // A pure Q goes in as (iFromQ, qFromQ), and must come out as j times what a pure I does.
  expect(FAULTS.Ig * iFromQ + FAULTS.Qg * Math.sin(FAULTS.psi) * qFromQ).toBeCloseTo(0, 2);
  expect(FAULTS.Qg * Math.cos(FAULTS.psi) * qFromQ).toBeCloseTo(FAULTS.Ig, 2);
  const mirrored = await measure({ psi: Math.PI, snrDb: 20 });
  expect(mirrored.doubt).toMatch(/mirrored/);
  expect(mirrored.standardErrors.parameters.psi).toBeLessThan(0.01);
});

test('a clipped frame is doubted', async () => {
  const values = await frameValues({ Ig: 1, Qg: 0.9, psi: 0.05, Io: 0, Qo: 0, snrDb: 25 });
  function measureAt(gain) {
    const counts = values.map((value) => Math.min(127, Math.max(-128, Math.round(gain * value))));
    return estimateTransmitter({ ...recordingOf(counts), fullScale: 128, isRounded: true });
  }
  expect((await measureAt(60)).reliable).toBe(true);
  expect((await measureAt(130)).doubt).toMatch(/less gain/);
});

describe('there is no lock', () => {
  const part = async (from, to) =>
    (await frameValues({ snrDb: 20, delaySamples: 3000 })).subarray(2 * from, to && 2 * to);
  test.each([
    ['in noise', () => frameValues({ Ig: 0, Qg: 0, snrDb: 0 }), /no lock on the preamble/],
    ['in silence', () => new Float64Array(20_000), /no lock on the preamble/],
    ['in a constant', () => new Float64Array(20_000).fill(0.3), /no lock on the preamble/],
    ['in too few samples', () => part(0, 4000), /there are 4000/],
    ['20.5 kHz off', () => frameValues({ offsetHz: 20_500 }), /more than 20 kHz above/],
    ['45 kHz off', () => frameValues({ offsetHz: -45_000 }), /no lock/],
    ['on half of a preamble at the start', () => part(6000), /cut off by the recording's start/],
    ['on most of one at the end', () => part(0, 7500), /cut off by the recording's end/],
    ['on a quarter of one at the end', () => part(0, 5400), /no lock/],
  ])('%s', async (_, make, message) => {
    await expect(estimateTransmitter(recordingOf(await make()))).rejects.toThrow(message);
  });
});

test('another sample rate works if the frame was sent at it, and is named if not', async () => {
  const values = await frameValues({ offsetHz: 8000 });
  expect((await estimateTransmitter(recordingOf(values, 1e6))).lock.carrierOffsetHz).toBeCloseTo(2000, 0);
  const halved = values.filter((_, at) => at % 4 < 2);
  await expect(estimateTransmitter(recordingOf(halved, 2e6))).rejects.toThrow(/rate is 2 MS\/s.*Resample/);
});

test.each([1 / 4, 1 / 2, 2, 4])(
  'a recording at %d times the rate, whose chips are an m-sequence too, does not lock',
  async (ratio) => {
    const values = await frameValues({ delaySamples: 16_000, snrDb: 20, psi: 0 });
    const resampled = Float64Array.from(
      { length: ratio * values.length },
      (_, at) => values[2 * Math.floor((at >> 1) / ratio) + (at % 2)],
    );
    await expect(estimateTransmitter(recordingOf([...resampled, ...resampled.subarray(0, 8000)]))).rejects.toThrow(
      /no lock.*sample rate/,
    );
  },
);

test("the network's input is the window that it was trained on", async () => {
  // The carrier makes whole turns up to the preamble's centre, so phi stays as it is.
  const offsetHz = (5 * 4e6) / (WINDOW_START + 2042);
  const recording = recordingOf(await frameValues({ channel: FIXED_CHANNEL, delaySamples: 500, offsetHz }));
  const { features, turn, doubt } = await networkInput(recording, await estimateTransmitter(recording));
  const { re, im } = preambleWindow(transmit(frameSymbols(), FAULTS, FIXED_CHANNEL));
  // The last samples depend on the data.
  const gaps = re.subarray(0, 4000).map((value, at) => Math.hypot(value - features[at], im[at] - features[4088 + at]));
  expect(Math.max(...gaps)).toBeLessThan(0.01);
  expect([turn, doubt]).toEqual([0, undefined]);

  const cabled = recordingOf(await frameValues({ phi: -2 }));
  const estimate = await estimateTransmitter(cabled);
  expect((await networkInput(cabled, estimate)).doubt).toMatch(/channel/);
  expect((await networkInput(cabled, estimate, FLAT_CHANNEL)).leastSquares.phi).toBeCloseTo(Math.PI / 4, 6);
});

test('channels and settings are read as typed, or refused', () => {
  expect(parseChannel('[1, (0.3-1e-1j), -.5i]')).toEqual([complex(1), complex(0.3, -0.1), complex(0, -0.5)]);
  expect(parseChannel('Cable')).toBe(FLAT_CHANNEL);
  for (const text of ['', '1,,2', 'air', '1+2', '1e999']) expect(() => parseChannel(text)).toThrow(/not understood/);
  expect(() => testFrame({ psi: 5 })).toThrow(/psi must be .* radians/);
  expect(() => testFrame({ seed: NaN })).toThrow(/seed must be/);
  expect(() => testFrame({ ig: 1 })).toThrow(/Did you mean "Ig"/);
});
