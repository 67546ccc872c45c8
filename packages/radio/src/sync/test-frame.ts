import { checkNames, InputError, type Recording, randomStream, recordingOf } from '@radiograd/core';
import {
  addNoise,
  applyChannel,
  type Channel,
  createSignal,
  FLAT_CHANNEL,
  FRAME_SAMPLE_RATE_HZ,
  frameSymbols,
  impair,
  interleave,
  rotated,
  SAMPLES_PER_SYMBOL,
  shapePulses,
} from '../frame/index.ts';

const SETTINGS = {
  /** The rms of the unimpaired frame, relative to full scale. This one leaves room for any of the paper's impairments. */
  level: { usual: 0.25, range: [1e-6, 1000] },
  Ig: { usual: 1, range: [0, 10] },
  Qg: { usual: 1, range: [0, 10] },
  psi: { usual: 0, range: [-Math.PI, Math.PI] },
  phi: { usual: 0, range: [-2 * Math.PI, 2 * Math.PI] },
  Io: { usual: 0, range: [-10, 10] },
  Qo: { usual: 0, range: [-10, 10] },
  offsetHz: { usual: 0, range: [-2e6, 2e6] },
  delaySamples: { usual: 0, range: [0, 1e6] },
  snrDb: { usual: Infinity, range: [-40, Infinity] },
} as const;

type TestFrameNumbers = Record<keyof typeof SETTINGS, number>;

/** Beyond `level` and `seed`, which draws the data, these imitate a radio and a link. Angles are in radians. */
export type TestFrameSettings = Partial<TestFrameNumbers & { channel: Channel; seed: number }>;

function checked(given: Partial<TestFrameNumbers>): TestFrameNumbers {
  checkNames('test frame setting', Object.keys(given), [...Object.keys(SETTINGS), 'channel']);
  const entries = Object.entries(SETTINGS).map(([name, { usual, range }]) => {
    const value = given[name as keyof TestFrameNumbers] ?? usual;
    if (value >= range[0] && value <= range[1]) return [name, value];
    const [lowest, highest] = range.map((end) => Number(end.toPrecision(3)));
    const unit = name === 'psi' || name === 'phi' ? ' radians' : '';
    throw new InputError(`The test frame's ${name} must be a number from ${lowest} to ${highest}${unit}.`);
  });
  return Object.fromEntries(entries);
}

/** The frame that `estimateTransmitter` looks for, at 4 MS/s. By default it is clean, for a radio to send. */
export function testFrame({ channel = FLAT_CHANNEL, seed = 0, ...given }: TestFrameSettings = {}): Recording {
  if (!Number.isInteger(seed)) throw new InputError("The test frame's seed must be a whole number.");
  const { level, offsetHz, delaySamples, snrDb, ...impairments } = checked(given);
  const wholeSamples = Math.round(delaySamples);
  const shaped = shapePulses(frameSymbols(randomStream(seed, 'test frame', 'data')), delaySamples - wholeSamples);
  const echoed = applyChannel(impair(shaped, impairments), channel, SAMPLES_PER_SYMBOL);
  const { re, im } = rotated(echoed, offsetHz / FRAME_SAMPLE_RATE_HZ, 0);

  const delayed = createSignal(wholeSamples + re.length);
  delayed.re.set(re, wholeSamples);
  delayed.im.set(im, wholeSamples);
  const noisy = addNoise(delayed, snrDb, randomStream(seed, 'test frame', 'noise'));
  const values = interleave(noisy, new Float64Array(2 * noisy.re.length)).map((value) => level * value);
  return { ...recordingOf(values, FRAME_SAMPLE_RATE_HZ), name: 'The test frame' };
}
