// The candidate distributions of a signal's magnitude. Names and shapes are those of scipy.stats, with loc = 0.
import gammaln from '@stdlib/math-base-special-gammaln';
import { generalizedGamma } from '../generalized-gamma.ts';
import { normalDensity } from '../normal.ts';

type Density = (z: number) => number;

export interface Family {
  readonly title: string;
  /** The density at z > 0, for the given shapes and a scale of 1. */
  density(...shapes: number[]): Density;
  /** Where the search starts, for a signal of unit RMS: the shapes, and then the scale. */
  readonly start: readonly number[];
  /** Its density may end at some value, beyond which it is 0. */
  readonly mayEnd?: boolean;
  /** Its shape may be negative. Every other parameter is above 0. */
  readonly hasSignedShape?: boolean;
}

/** Eight of the families are this one, or a special case of it. */
function gammaLike(k: number, b: number, s: number = 1): Density {
  const distribution = { k, b, s };
  return (z) => generalizedGamma.pdf(distribution, z);
}

function exponentiatedWeibull(a: number, c: number): Density {
  return (z) => {
    const power = z ** c;
    return ((a * c * power) / z) * Math.exp((a - 1) * Math.log(-Math.expm1(-power)) - power);
  };
}

function exponentialPower(b: number): Density {
  return (z) => {
    const power = z ** b;
    return ((b * power) / z) * Math.exp(power - Math.expm1(power));
  };
}

/** A normal whose mean is above 0, less its part below 0. */
function truncatedNormal(mean: number): Density {
  const kept = 1 - generalizedGamma.sf({ k: 0.5, b: 2, s: Math.SQRT2 }, mean) / 2;
  return (z) => normalDensity(z - mean) / kept;
}

function beta(a: number, b: number): Density {
  const logBeta = gammaln(a) + gammaln(b) - gammaln(a + b);
  return (z) => (z < 1 ? Math.exp((a - 1) * Math.log(z) + (b - 1) * Math.log1p(-z) - logBeta) : 0);
}

function generalizedPareto(c: number): Density {
  if (c === 0) return (z) => Math.exp(-z);
  return (z) => (c * z > -1 ? Math.exp((-1 - 1 / c) * Math.log1p(c * z)) : 0);
}

export const families: Readonly<Record<string, Family>> = {
  gengamma: { title: 'Generalized gamma', density: gammaLike, start: [0.4, 2.5, 1.6] },
  exponweib: { title: 'Exponentiated Weibull', density: exponentiatedWeibull, start: [0.45, 2.2, 1.4] },
  gompertz: { title: 'Gompertz', density: (c) => (z) => c * Math.exp(z - c * Math.expm1(z)), start: [0.9, 1.3] },
  foldnorm: {
    title: 'Folded normal',
    density: (c) => (z) => normalDensity(z - c) + normalDensity(z + c),
    start: [0.8, 0.8],
  },
  halfgennorm: { title: 'Half generalized normal', density: (b) => gammaLike(1 / b, b), start: [2.5, 1.6] },
  exponpow: { title: 'Exponential power', density: exponentialPower, start: [1, 1.4] },
  truncnorm: { title: 'Truncated normal', density: truncatedNormal, start: [0.2, 0.95] },
  nakagami: { title: 'Nakagami', density: (nu) => gammaLike(nu, 2, 1 / Math.sqrt(nu)), start: [0.5, 1] },
  beta: { title: 'Beta', density: beta, start: [1.05, 2.3, 2.7], mayEnd: true },
  halfnorm: { title: 'Half normal', density: () => gammaLike(0.5, 2, Math.SQRT2), start: [1] },
  genpareto: {
    title: 'Generalized Pareto',
    density: generalizedPareto,
    start: [-0.5, 1.2],
    hasSignedShape: true,
    mayEnd: true,
  },
  halflogistic: { title: 'Half logistic', density: () => (z) => 1 / (1 + Math.cosh(z)), start: [0.65] },
  weibull_min: { title: 'Weibull', density: (c) => gammaLike(1, c), start: [1.15, 1] },
  gamma: { title: 'Gamma', density: (a) => gammaLike(a, 1), start: [1.2, 0.8] },
  expon: { title: 'Exponential', density: () => gammaLike(1, 1), start: [1] },
  lognorm: { title: 'Log-normal', density: (s) => (z) => normalDensity(Math.log(z) / s) / (s * z), start: [1.2, 0.8] },
  rayleigh: { title: 'Rayleigh', density: () => gammaLike(1, 2, Math.SQRT2), start: [0.7] },
};
