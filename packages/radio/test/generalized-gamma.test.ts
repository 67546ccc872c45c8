import { InputError, randomStream } from '@radiograd/core';
import { describe, expect, test } from 'vitest';
import { fitGeneralizedGamma, fitSignalMagnitudes, generalizedGamma } from '../src/index.ts';
import scipy from './fixtures/gengamma.json' with { type: 'json' };

const { pdf, logpdf, cdf, sf, quantile, mean } = generalizedGamma;

const fromStacy = ({ a, b, s }) => ({ k: a / b, b, s });
const expectNear = (actual, expected, tolerance) => expect(Math.abs(actual / expected - 1)).toBeLessThan(tolerance);

function expectSameFit(actual, expected, tolerance) {
  for (const name of ['k', 'b', 's']) expectNear(actual[name], expected[name], tolerance);
}

/** A sample with no noise: the quantiles at equal steps. */
const evenSample = (distribution, count) =>
  Float64Array.from({ length: count }, (_, at) => quantile(distribution, (at + 0.5) / count));

describe('the distribution', () => {
  test.each(scipy.values)('matches SciPy at a = $a, b = $b, p = $p', (row) => {
    const distribution = fromStacy(row);
    expectNear(pdf(distribution, row.x), row.pdf, 1e-10);
    expect(logpdf(distribution, row.x)).toBeCloseTo(row.logpdf, 10);
    expectNear(cdf(distribution, row.x), row.cdf, 1e-10);
    expectNear(sf(distribution, row.x), row.sf, 1e-10);
    expectNear(quantile(distribution, row.p), row.quantile, 1e-10);
  });

  test('survives a shape whose gamma function overflows', () => {
    expect(mean({ k: 300, b: 2, s: 1 })).toBeCloseTo(17.313292704, 9);
    expect(logpdf({ k: 300, b: 2, s: 1 }, 17)).toBeCloseTo(-0.4141272002, 9);
  });

  test('is the inverse gamma distribution at b = -1', () => {
    const distribution = { k: 2, b: -1, s: 1 };
    expect([0, 2].map((x) => logpdf(distribution, x))).toEqual([-Infinity, expect.closeTo(-2.5794415417, 9)]);
    const belowTwo = 1.5 * Math.exp(-0.5);
    expect(cdf(distribution, 2)).toBeCloseTo(belowTwo, 14);
    expect(sf(distribution, 2)).toBeCloseTo(1 - belowTwo, 14);
    expect(quantile(distribution, belowTwo)).toBeCloseTo(2, 12);
    expect(mean(distribution)).toBeCloseTo(1, 14);
    expect(mean({ ...distribution, k: 0.5 })).toBe(Infinity);
  });

  test.each([2.5, -2.5, 1, -1])('is right at the ends of its range at b = %d', (b) => {
    const distribution = { k: 2, b, s: 3 };
    const ends = [-Infinity, -1, -0, 0, Infinity];
    expect(ends.map((x) => pdf(distribution, x))).toEqual([0, 0, 0, 0, 0]);
    expect(ends.map((x) => cdf(distribution, x))).toEqual([0, 0, 0, 0, 1]);
    expect(ends.map((x) => sf(distribution, x))).toEqual([1, 1, 1, 1, 0]);
    expect([0, 1].map((probability) => quantile(distribution, probability))).toEqual([0, Infinity]);
  });

  test('has a density at 0 that depends on k b', () => {
    expect([0.5, 1, 2].map((k) => pdf({ k, b: 1, s: 4 }, 0))).toEqual([Infinity, expect.closeTo(0.25, 14), 0]);
  });

  test('refuses impossible parameters and probabilities', () => {
    for (const change of [{ k: 0 }, { b: 0 }, { s: -0.1 }, { k: Number.NaN }]) {
      for (const use of Object.values(generalizedGamma)) {
        expect(() => use({ k: 1, b: 2, s: 1, ...change }, 0.5)).toThrow(InputError);
      }
    }
    expect(() => quantile({ k: 1, b: 2, s: 1 }, 99)).toThrow('The probability is 99');
  });
});

describe('the fit', () => {
  test.each(scipy.fits)('finds the maximum of the likelihood for $source', ({ values, mle }) => {
    expectSameFit(fitGeneralizedGamma(Float64Array.from(values)), fromStacy(mle), 1e-7);
  });

  test.each([0.25, 1, 2.5, 7, 30])('recovers b = %d', (b) => {
    const truth = { k: 0.8, b, s: 3 };
    expectSameFit(fitGeneralizedGamma(evenSample(truth, 20_000)), truth, 0.01);
  });

  test.each([2.1, 2.5, 4, 7])('changes little with binning at b = %d', (b) => {
    const values = evenSample({ k: 0.98 / b, b, s: 0.6 }, 30_000);
    const signal = values.map((value, at) => (at % 2 ? value : -value));
    expectSameFit(fitSignalMagnitudes(signal), fitGeneralizedGamma(values), 5e-4);
  });

  test.each([0, -1])('names a value of %d, which has no logarithm', (value) => {
    expect(() => fitGeneralizedGamma(Float64Array.of(1, 2, value, 3))).toThrow(`Value 3 is ${value}`);
  });

  test('counts 0 V in a signal as 1e-12 V, and refuses a signal that is hardly above that', () => {
    const signal = evenSample({ k: 0.4, b: 2.5, s: 0.6 }, 2000);
    expect(fitSignalMagnitudes(signal.with(0, 0))).toEqual(fitSignalMagnitudes(signal.with(0, 1e-12)));
    expect(() => fitSignalMagnitudes(signal.map((volts) => volts * 1e-11))).toThrow('too weak');
  });

  describe.each([fitGeneralizedGamma, fitSignalMagnitudes])('%o', (fit) => {
    const random = randomStream(1);
    const halfNormal = Float64Array.from({ length: 5000 }, () => Math.abs(random.normal()));

    test.each([1e-6, 1e200])('does not depend on a unit of %d', (unit) => {
      const { k, b, s } = fit(halfNormal);
      expectSameFit(fit(halfNormal.map((value) => value * unit)), { k, b, s: s * unit }, 1e-7);
    });

    test('stops at b = 64 on a sample that ends abruptly, and describes it well', () => {
      const distribution = fit(Float64Array.from({ length: 4096 }, (_, at) => (at + 0.5) / 4096));
      expect(distribution.b).toBeCloseTo(64, 10);
      for (const share of [0.1, 0.5, 0.9]) expectNear(quantile(distribution, share), share, 0.03);
    });

    test.each([Number.NaN, Infinity, -Infinity])('names a value of %d', (value) => {
      expect(() => fit(Float64Array.of(1, 2, value, 3))).toThrow(`Value 3 is ${value}`);
    });

    test('refuses values that do not differ', () => {
      for (const values of [[], [2], [2, 2, 2]]) expect(() => fit(Float64Array.from(values))).toThrow('differ');
    });

    test('refuses a tail that no positive power can match', () => {
      expect(() => fit(evenSample({ k: 2, b: -1, s: 1 }, 2000))).toThrow('tail is too long');
    });
  });
});
