import { randomStream } from '@radiograd/core';
import { expect, test } from 'vitest';
import { families } from '../src/distributions/families.ts';
import { fitDistributions } from '../src/distributions/index.ts';
// From scipy.stats: each family's density at `PLACES`, and its Nelder-Mead fit to the histogram of `tones`.
import reference from './fixtures/distributions.json' with { type: 'json' };

const PLACES = [0.01, 0.4, 0.95, 3];
const signalOf = (valueAt) => Float64Array.from({ length: 20_000 }, (_, n) => valueAt(n));
const tones = signalOf(
  (n) =>
    Math.sin(n) + 0.7 * Math.sin(n * Math.SQRT2) + 0.6 * Math.sin(n * Math.sqrt(3)) + 0.5 * Math.sin(n * Math.sqrt(5)),
);
const fitNamed = ({ fits }, name) => fits.find((fit) => fit.name === name);
const fitted = fitDistributions(tones);

test('every family has a reference', () => {
  expect(fitted.fits.map(({ name }) => name)).toEqual(reference.map(({ name }) => name));
});

test.each(reference)("$name has SciPy's density", ({ name, shapes, densities }) => {
  expect(PLACES.map(families[name].density(...shapes))).toEqual(densities.map((each) => expect.closeTo(each, 12)));
});

test.each(reference)("$name reaches SciPy's optimum", ({ name, fit }) => {
  const { shapes, scale, rss, kl } = fitNamed(fitted, name);
  expect(rss / fit.rss).toBeCloseTo(1, 6);
  expect(kl / fit.kl).toBeCloseTo(1, 3);
  expect([...shapes, scale]).toEqual(fit.parameters.map((each) => expect.closeTo(each, 3)));
});

test('the units of the signal change only its RMS', () => {
  const scaled = fitDistributions(tones.map((volts) => volts / 1024));
  expect(scaled).toEqual({ ...fitted, histogram: { ...fitted.histogram, rms: fitted.histogram.rms / 1024 } });
});

const random = randomStream(1, 'distributions');

test.each([
  ['a tone', Math.sin],
  ['a constant', () => 2],
  ['uniform noise', random.uniform],
  ['noise with a long tail', () => random.normal() ** 5],
  ['one spike', (n) => Number(n === 7)],
])('%s, unlike any composite, still gets finite scores', (_, valueAt) => {
  for (const { name, rss, kl } of fitDistributions(signalOf(valueAt)).fits) {
    expect(rss, name).toBeLessThan(Infinity);
    expect(kl, name).toBeLessThan(Infinity);
  }
});

test.each([[[]], [[0, 0]], [[1, Number.NaN]], [[1, Infinity]]])('refuses %j', (values) => {
  expect(() => fitDistributions(Float64Array.from(values))).toThrow(/finite values that are not all 0/);
});
