/** The estimate with the least mean squared error when the impairments are uniform on the paper's ranges. */
import erfc from '@stdlib/math-base-special-erfc';
import { normalDensity } from '../normal.ts';
import { type Complex, polar } from './complex.ts';
import type { CoefficientVariances } from './estimators.ts';
import { type Coefficients, IMPAIRMENT_RANGES, type Impairments, impairmentsOf } from './impairments.ts';

/** The angles are summed over a grid: a's angle is phi, and b's is phi - psi, up to `REACH` steps either way. */
const PHI_STEPS = 1000;
const STEP = IMPAIRMENT_RANGES.phi[1] / PHI_STEPS;
const REACH = Math.floor(IMPAIRMENT_RANGES.psi[1] / STEP);
const B_ANGLES = Float64Array.from({ length: PHI_STEPS + 2 * REACH }, (_, step) => (step - REACH + 0.5) * STEP);
const B_DIRECTIONS = Array.from(B_ANGLES, (angle) => polar(1, angle));
const A_DIRECTIONS = B_DIRECTIONS.slice(REACH, REACH + PHI_STEPS);

/** Less weight than this within the ranges means that the truth lies far outside them. */
const LEAST_WEIGHT = 1e-9;
/** Ten deviations from its centre, a Gaussian adds nothing to that. */
const FAR = 10;

/** The mass and first moment of the part of a Gaussian that lies in a range. */
function truncated(
  mean: number,
  deviation: number,
  [lowest, highest]: readonly [number, number],
): { mass: number; moment: number } {
  const low = (lowest - mean) / deviation;
  const high = (highest - mean) / deviation;
  if (low < -FAR && high > FAR) return { mass: 1, moment: mean };
  // Subtracting the smaller tails keeps the digits.
  const [near, far] = low > 0 ? [low, high] : [-high, -low];
  const mass = (erfc(near / Math.SQRT2) - erfc(far / Math.SQRT2)) / 2;
  return { mass, moment: mean * mass + deviation * (normalDensity(low) - normalDensity(high)) };
}

/** For each direction, the likelihood of an estimate summed over the gain's range, plain and weighted by the gain. */
function alongDirections(
  { re, im }: Complex,
  variance: number,
  directions: readonly Complex[],
): Record<'weights' | 'gains', Float64Array> {
  const deviation = Math.sqrt(variance);
  const weights = new Float64Array(directions.length);
  const gains = new Float64Array(directions.length);
  for (let step = 0; step < directions.length; step++) {
    const { re: cos, im: sin } = directions[step];
    const across = (im * cos - re * sin) / deviation;
    if (Math.abs(across) > FAR) continue;
    const likelihood = Math.exp((-across * across) / 2);
    const { mass, moment } = truncated(re * cos + im * sin, deviation, IMPAIRMENT_RANGES.Ig);
    weights[step] = likelihood * mass;
    gains[step] = likelihood * moment;
  }
  return { weights, gains };
}

/** The sums over every pair of angles that psi's range allows, with running sums over b's. */
function sumOverAngles(
  { a, b }: Coefficients,
  variances: CoefficientVariances,
): Record<'total' | 'Ig' | 'Qg' | 'psi' | 'phi', number> {
  const ofA = alongDirections(a, variances.a, A_DIRECTIONS);
  const ofB = alongDirections(b, variances.b, B_DIRECTIONS);
  const sums = { total: 0, Ig: 0, Qg: 0, psi: 0, phi: 0 };
  const inReach = { weight: 0, gain: 0, angle: 0 };
  function include(step: number, sign: number): void {
    inReach.weight += sign * ofB.weights[step];
    inReach.gain += sign * ofB.gains[step];
    inReach.angle += sign * ofB.weights[step] * B_ANGLES[step];
  }
  for (let step = 0; step < 2 * REACH; step++) include(step, 1);
  for (let step = 0; step < PHI_STEPS; step++) {
    include(step + 2 * REACH, 1);
    const weight = ofA.weights[step];
    const phi = B_ANGLES[step + REACH];
    sums.total += weight * inReach.weight;
    sums.Ig += ofA.gains[step] * inReach.weight;
    sums.Qg += weight * inReach.gain;
    sums.psi += weight * (phi * inReach.weight - inReach.angle);
    sums.phi += weight * phi * inReach.weight;
    include(step, -1);
  }
  return sums;
}

/**
 * From a least-squares fit, treating its three coefficients as independent. Far outside the ranges it gives the
 * fit back unchanged. Real devices may lie just outside them, so use `impairmentsOf` on recordings.
 */
export function posteriorMean(fit: Coefficients, variances: CoefficientVariances): Impairments {
  const { total, Ig, Qg, psi, phi } = sumOverAngles(fit, variances);
  const i = truncated(fit.c.re, Math.sqrt(variances.c), IMPAIRMENT_RANGES.Io);
  const q = truncated(fit.c.im, Math.sqrt(variances.c), IMPAIRMENT_RANGES.Qo);
  if (!(Math.min(total, i.mass, q.mass) > LEAST_WEIGHT)) return impairmentsOf(fit);
  return {
    Ig: Ig / total,
    Qg: Qg / total,
    psi: psi / total,
    phi: phi / total,
    Io: i.moment / i.mass,
    Qo: q.moment / q.mass,
  };
}
