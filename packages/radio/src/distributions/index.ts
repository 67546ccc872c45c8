// Which distribution a signal's magnitude follows, by the DAC gain paper's equations (3) and (4).
import { type Family, families } from './families.ts';
import { type Histogram, magnitudeHistogram } from './histogram.ts';
import { type Minimum, minimiseSquares } from './levenberg-marquardt.ts';

export type { Histogram };
export { families };

export interface DistributionFit {
  /** The family's name in scipy.stats, such as `gengamma`. */
  readonly name: string;
  readonly title: string;
  /** In SciPy's order. */
  readonly shapes: readonly number[];
  /** In units of the signal's RMS. */
  readonly scale: number;
  /** At the centres of the histogram's bins. */
  readonly densities: Float64Array;
  /** The residual sum of squares between `densities` and the histogram's, which the fit minimises. */
  readonly rss: number;
  /** The Kullback-Leibler divergence from the fit to the histogram, in nats, with each scaled to sum to 1 over the bins. */
  readonly kl: number;
}

/** A beta or a Pareto may end before the histogram does. Without a least share for a bin, its KL would be infinite. */
const LEAST_SHARE = 1e-12;

/** Past e to this power, a parameter has run off towards a limiting family. */
const LARGEST_LOG = 30;

/** Where a density ends, the RSS has a small dip between each two bins. So the search restarts a bin or two away. */
const LOG_SCALE_SHIFTS = [-0.04, -0.03, -0.02, -0.01, 0.01, 0.02, 0.03, 0.04];

function klDivergence(observed: Float64Array, fitted: Float64Array): number {
  const [p, q] = [observed, fitted].map((densities) => {
    const total = densities.reduce((sum, density) => sum + density);
    return densities.map((density) => density / total);
  });
  const terms = p.map((share, bin) => (share > 0 ? share * Math.log(share / Math.max(q[bin], LEAST_SHARE)) : 0));
  return terms.reduce((sum, term) => sum + term);
}

function densitiesOf(family: Family, parameters: readonly number[], centres: Float64Array): Float64Array {
  const density = family.density(...parameters.slice(0, -1));
  const scale = parameters[parameters.length - 1];
  return centres.map((x) => density(x / scale) / scale);
}

function fitFamily(name: string, family: Family, histogram: Histogram): DistributionFit {
  // The search is over logarithms, which keeps a parameter above 0.
  const isSigned = (at: number): boolean => at === 0 && family.hasSignedShape === true;
  const pointOf = (parameters: readonly number[]): number[] =>
    parameters.map((value, at) => (isSigned(at) ? value : Math.log(value)));
  const parametersAt = (point: readonly number[]): number[] =>
    point.map((value, at) => (isSigned(at) ? value : Math.exp(value)));
  function residualsAt(point: readonly number[]): Float64Array {
    if (!point.every((value) => Math.abs(value) < LARGEST_LOG)) return histogram.densities.map(() => Infinity);
    return densitiesOf(family, parametersAt(point), histogram.centres).map(
      (density, bin) => density - histogram.densities[bin],
    );
  }

  const first = minimiseSquares(residualsAt, pointOf(family.start));
  const restart = (shift: number): Minimum =>
    minimiseSquares(residualsAt, first.point.with(-1, first.point[family.start.length - 1] + shift));
  const minima = [first, ...(family.mayEnd ? LOG_SCALE_SHIFTS.map(restart) : [])];
  const [{ point, sumOfSquares: rss }] = minima.sort((a, b) => a.sumOfSquares - b.sumOfSquares);
  const parameters = parametersAt(point);
  const densities = densitiesOf(family, parameters, histogram.centres);
  const [shapes, scale] = [parameters.slice(0, -1), parameters[parameters.length - 1]];
  return { name, title: family.title, shapes, scale, densities, rss, kl: klDivergence(histogram.densities, densities) };
}

/** Fits each of 17 families to a 100-bin histogram of a real signal's magnitudes. The fits come in a fixed order. */
export function fitDistributions(signal: Float64Array): { histogram: Histogram; fits: DistributionFit[] } {
  const histogram = magnitudeHistogram(signal);
  return { histogram, fits: Object.entries(families).map(([name, family]) => fitFamily(name, family, histogram)) };
}
