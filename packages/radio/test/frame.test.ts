import { randomStream } from '@radiograd/core';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as frame from '../src/frame/index.ts';
import { posteriorMean } from '../src/frame/posterior.ts';
import reference from './fixtures/frame.json' with { type: 'json' };
import { textbookPulse } from './textbook.ts';

const { complex, FIXED_CHANNEL, FLAT_CHANNEL, IMPAIRMENT_NAMES } = frame;
const { parameters } = reference.figure3;

/** Every number within, to this many digits. */
function near(value, digits = 9) {
  if (typeof value === 'number') return expect.closeTo(value, digits);
  if (Array.isArray(value)) return value.map((item) => near(item, digits));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, near(item, digits)]));
}
const pairs = ({ re, im }) => Array.from(re, (value, at) => [value, im[at]]);
const signalOf = (list) => ({ re: Float64Array.from(list, ([re]) => re), im: Float64Array.from(list, ([, im]) => im) });
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const power = (signal) => frame.innerProduct(signal, signal).re / signal.re.length;

describe('the frame', () => {
  test('its sequence has the autocorrelation of an m-sequence', () => {
    const chips = frame.mSequence();
    const at = (lag) => chips.reduce((sum, chip, n) => sum + chip * chips[(n + lag) % 511], 0);
    expect(chips.map((_, lag) => at(lag))).toEqual([511, ...new Array(510).fill(-1)]);
  });

  test('is a guard, the preamble, and ten blocks with cyclic prefixes', () => {
    const { re, im } = frame.frameSymbols(randomStream(1));
    expect(re).toHaveLength(2067);
    for (const [rail, chips] of [
      [re, reference.preamble.i],
      [im, reference.preamble.q],
    ]) {
      expect([...rail.subarray(0, 245)]).toEqual(new Array(245).fill(0));
      expect([...rail.subarray(245, 277)]).toEqual(near(chips.map((chip) => chip / Math.SQRT2)));
      expect(new Set(rail.subarray(1267))).toEqual(new Set([Math.SQRT1_2, -Math.SQRT1_2]));
      for (let start = 1267; start < 2067; start += 80) {
        expect(rail.subarray(start, start + 16)).toEqual(rail.subarray(start + 64, start + 80));
      }
    }
  });
});

describe('the filters', () => {
  test('have the reference taps', () => {
    expect([...frame.shapingTaps()]).toEqual(near(reference.rrc.taps));
    expect(frame.MATCHED_DC_GAIN).toBeCloseTo(reference.rrc.matchedDcGain, 12);
  });

  test('are right where a fractional delay puts a tap on the 0/0 point', () => {
    // Tap 27, less a delay of -1/3 sample, is 1/(4 × 0.3) symbols from the peak.
    const scale = frame.shapingTaps()[25] / textbookPulse(1 / 4, 0.3);
    const beside = mean([-1e-5, 1e-5].map((miss) => textbookPulse(1 / 1.2 + miss, 0.3)));
    expect(frame.shapingTaps(-1 / 3)[27]).toBeCloseTo(scale * beside, 8);
  });

  test.each([0, 0.3, -0.5])('keep unit power and give symbols back, with a delay of %d samples', (delay) => {
    const shaped = frame.shapePulses(frame.frameSymbols(randomStream(2)), delay);
    expect(power(frame.sliceSignal(shaped, 980, 4088))).toBeCloseTo(1, 2);
    const received = frame.receivedPreamble(shaped, frame.WINDOW_START + delay);
    const sent = frame.preambleSymbols();
    const error = { re: sent.re.map((re, k) => re - received.re[k]), im: sent.im.map((im, k) => im - received.im[k]) };
    expect(10 * Math.log10(power(error))).toBeLessThan(-42);
  });
});

describe('the link', () => {
  test("impairs QPSK as in the paper's Figure 3", () => {
    const { input, output, a, b } = reference.figure3;
    expect(pairs(frame.impair(signalOf(input), parameters))).toEqual(near(output));
    expect(frame.coefficientsOf(parameters)).toMatchObject(near({ a: complex(...a), b: complex(...b) }));
  });

  test.each([
    ['flat', FLAT_CHANNEL],
    ['bench', FIXED_CHANNEL],
  ])('gives the reference window and fit in the %s channel', (name, channel) => {
    const received = frame.transmit(frame.frameSymbols(), parameters, channel);
    const window = pairs(frame.preambleWindow(received));
    expect(window).toHaveLength(4088);
    expect(reference.chain.windowIndices.map((at) => window[at])).toEqual(near(reference.chain[name].window));
    const fit = frame.knownChannelEstimator(channel).fit(frame.receivedPreamble(received));
    expect(frame.impairmentsOf(fit)).toEqual(near(reference.chain[name].leastSquares));
    expect(fit.explainedEnergy / 1022 / power(frame.receivedPreamble(received))).toBeCloseTo(1, 3);
  });

  test('draws Rayleigh channels of unit energy, with power falling by e in two symbols', () => {
    const random = randomStream(3);
    const channels = Array.from({ length: 5000 }, () => frame.drawRayleighChannel(random));
    const powers = channels[0].map((_, tap) => mean(channels.map((taps) => frame.magnitude(taps[tap]) ** 2)));
    expect(8 * mean(powers)).toBeCloseTo(1, 1);
    expect(Math.log(powers[0] / powers[6])).toBeCloseTo(3, 1);
  });
});

describe('the estimators', () => {
  test('find what an unknown channel leaves', () => {
    const z = frame.receivedPreamble(frame.transmit(frame.frameSymbols(), parameters, FIXED_CHANNEL));
    const { relativeOffset, ...rest } = reference.chain.benchTreatedAsUnknown;
    expect(frame.unknownChannelEstimator()(z)).toMatchObject(
      near({ ...rest, relativeOffset: complex(...relativeOffset) }),
    );
    expect(frame.unknownChannelEstimator(-8, 15)(z)).toMatchObject(near(frame.relativeImpairmentsOf(parameters), 2));
  });

  test('refuse a channel that hides the offsets', () => {
    expect(() => frame.knownChannelEstimator([complex(1), complex(-1)])).toThrow('must not sum to zero');
  });

  test('least squares attains the Cramér-Rao bound', () => {
    const { fit, variances } = frame.knownChannelEstimator(FIXED_CHANNEL);
    const clean = frame.transmit(frame.frameSymbols(), parameters, FIXED_CHANNEL);
    const random = randomStream(4);
    const estimates = Array.from({ length: 400 }, () =>
      frame.impairmentsOf(fit(frame.receivedPreamble(frame.addNoise(clean, 10, random)))),
    );
    expect(variances(1)).toEqual(near({ a: 1 / 8 / 510.28, b: 1 / 8 / 508.82, c: 1 / 8 / 936.14 }, 8));
    const bound = frame.cramerRaoBound(parameters, variances(0.1));
    for (const name of IMPAIRMENT_NAMES) {
      const mse = mean(estimates.map((estimate) => (estimate[name] - parameters[name]) ** 2));
      expect(Math.abs(mse / bound[name] - 1), name).toBeLessThan(0.22);
    }
  });

  test('parameters survive the trip through coefficients, and clipping keeps to the ranges', () => {
    const within = (min, max) => fc.double({ min, max, noNaN: true });
    const [gain, offset] = [within(0.01, 3), within(-1, 1)];
    fc.assert(
      fc.property(
        fc.record({ Ig: gain, Qg: gain, psi: within(-3, 3), phi: within(-2, 3.9), Io: offset, Qo: offset }),
        (truth) => {
          const coefficients = frame.coefficientsOf(truth);
          expect(frame.impairmentsOf(coefficients)).toEqual(near(truth));
          const clipped = frame.clippedImpairmentsOf(coefficients);
          for (const name of IMPAIRMENT_NAMES) expect(clipped[name]).toBe(frame.clipToRange(name, clipped[name]));
        },
      ),
      { seed: 1 },
    );
    const beyond = frame.coefficientsOf({ ...parameters, Ig: 2, phi: -0.2, psi: 0.3 });
    expect(frame.clippedImpairmentsOf(beyond)).toEqual(near({ ...parameters, Ig: 1.5, phi: 0, psi: 0.5 }));
  });

  test('the posterior mean matches the reference, and leaves a fit far outside the ranges alone', () => {
    const { abc, variancePerComponent, estimate } = reference.posteriorMean;
    const named = ([a, b, c]) => ({ a, b, c });
    const variances = named(variancePerComponent);
    expect(posteriorMean(named(abc.map((pair) => complex(...pair))), variances)).toEqual(near(estimate, 6));
    for (const outside of [{ Ig: 2 }, { psi: 1.6 }, { phi: -1 }, { Qo: -0.9 }]) {
      const truth = { ...parameters, ...outside };
      expect(posteriorMean(frame.coefficientsOf(truth), variances)).toEqual(near(truth));
    }
  });
});
