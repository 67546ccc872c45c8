import { InputError } from '@radiograd/core';
import gammainc from '@stdlib/math-base-special-gammainc';
import gammaincinv from '@stdlib/math-base-special-gammaincinv';
import gammaln from '@stdlib/math-base-special-gammaln';

/**
 * The distribution of x >= 0 for which (x / s)^b has a gamma distribution of shape k: SciPy's
 * `gengamma(a=k, c=b, scale=s)`. Stacy's form, with the density x^(a - 1) exp(-(x / s)^b), has a = k b.
 */
export interface GeneralizedGamma {
  /** The shape, above 0. */
  readonly k: number;
  /** The power, of either sign. */
  readonly b: number;
  /** The scale, above 0. */
  readonly s: number;
}

function check({ k, b, s }: GeneralizedGamma): void {
  if ([k, b, s].every(Number.isFinite) && k > 0 && b !== 0 && s > 0) return;
  throw new InputError(
    `No generalized gamma distribution has k = ${k}, b = ${b} and s = ${s}: all must be finite, k and s above 0, and b not 0.`,
  );
}

function logpdf(distribution: GeneralizedGamma, x: number): number {
  check(distribution);
  const { k, b, s } = distribution;
  const gammaVariate = Math.abs(x / s) ** b;
  if (x < 0 || x === Infinity || gammaVariate === Infinity) return -Infinity;
  // x^0 is 1 even at x = 0, where the product below would be NaN.
  const logPower = k * b === 1 ? 0 : (k * b - 1) * Math.log(x / s);
  return Math.log(Math.abs(b) / s) + logPower - gammaVariate - gammaln(k);
}

function pdf(distribution: GeneralizedGamma, x: number): number {
  return Math.exp(logpdf(distribution, x));
}

/** Each tail is computed by itself, since 1 minus the other has no digits left when it is small. */
function tailProbability(distribution: GeneralizedGamma, x: number, tail: 'lower' | 'upper'): number {
  check(distribution);
  const { k, b, s } = distribution;
  const gammaVariate = (Math.max(x, 0) / s) ** b;
  // A negative power swaps the tails.
  const isUpperGammaTail = tail === (b > 0 ? 'upper' : 'lower');
  if (gammaVariate === Infinity) return isUpperGammaTail ? 0 : 1;
  return gammainc(gammaVariate, k, true, isUpperGammaTail);
}

/** The probability of a value of at most x. */
function cdf(distribution: GeneralizedGamma, x: number): number {
  return tailProbability(distribution, x, 'lower');
}

/** The survival function: the probability of a value above x. */
function sf(distribution: GeneralizedGamma, x: number): number {
  return tailProbability(distribution, x, 'upper');
}

/** The x at which the cdf reaches the probability. */
function quantile(distribution: GeneralizedGamma, probability: number): number {
  check(distribution);
  if (!(probability >= 0 && probability <= 1)) {
    throw new InputError(`The probability is ${probability}, but it must be from 0 to 1.`);
  }
  const { k, b, s } = distribution;
  return s * gammaincinv(probability, k, b < 0) ** (1 / b);
}

function mean(distribution: GeneralizedGamma): number {
  check(distribution);
  const { k, b, s } = distribution;
  if (k + 1 / b <= 0) return Infinity;
  // The gamma function itself overflows past 171.
  return s * Math.exp(gammaln(k + 1 / b) - gammaln(k));
}

export const generalizedGamma = { pdf, logpdf, cdf, sf, quantile, mean };
