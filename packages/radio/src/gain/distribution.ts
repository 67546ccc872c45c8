// The distribution of a signal's magnitude, as a Fourier series made from its characteristic function.

export interface Distribution {
  /** The series holds from 0 to here, and what lies beyond is too rare to matter. */
  readonly reachVolts: number;
  /** The magnitude never exceeds this. */
  readonly maxVolts: number;
  /** The characteristic function at u = n pi / reachVolts, for n = 0, 1, 2 and so on. */
  readonly terms: Float64Array;
}

export type Extent = Omit<Distribution, 'terms'>;

/** What the series may leave out, as a share of the smallest probability that is asked of it. */
export const NEGLIGIBLE_SHARE = 1e-3;

/** How many terms to try. Ten carriers need 32, and one QPSK carrier more than the last. */
export const TERM_COUNTS: readonly number[] = [32, 64, 128, 256, 1024];

/** Takes more and more terms, until the last ones cannot change a probability as small as this one. */
export function sumSeries(
  extent: Extent,
  probability: number,
  termsUpTo: (count: number) => Float64Array,
  counts: readonly number[] = TERM_COUNTS,
): Distribution {
  const negligible = NEGLIGIBLE_SHARE * probability;
  let terms: Float64Array = new Float64Array();
  for (const count of counts) {
    terms = termsUpTo(count);
    if (terms.subarray(-count / 4).every((term) => Math.abs(term) < negligible * count)) return { ...extent, terms };
  }
  // A series that is cut short rings. A Gaussian taper is a little added noise instead (0.2% of the reach, at 1,024
  // terms), which errs high.
  return { ...extent, terms: terms.map((term, n) => term * negligible ** ((n / terms.length) ** 2)) };
}

/** The sum of psi_n sin(n angle) / n^power. Turning a unit vector by the angle gives each sine from the last. */
function sineSeries(terms: Float64Array, angle: number, power: 1 | 3): number {
  const stepCos = Math.cos(angle);
  const stepSin = Math.sin(angle);
  let cos = stepCos;
  let sin = stepSin;
  let sum = 0;
  for (let n = 1; n < terms.length; n++) {
    sum += (terms[n] * sin) / (power === 1 ? n : n * n * n);
    const nextCos = cos * stepCos - sin * stepSin;
    sin = sin * stepCos + cos * stepSin;
    cos = nextCos;
  }
  return sum;
}

/** The probability of a magnitude above the level: (L - v) / L - (2 / pi) sum of psi_n sin(n pi v / L) / n. */
export function tailProbability({ reachVolts, maxVolts, terms }: Distribution, volts: number): number {
  if (volts >= Math.min(reachVolts, maxVolts)) return 0;
  const angle = (Math.PI * volts) / reachVolts;
  return Math.max(1 - (angle + 2 * sineSeries(terms, angle, 1)) / Math.PI, 0);
}

const BISECTIONS = 26;

/** The level that the magnitude exceeds with this probability. */
export function levelExceeded(distribution: Distribution, probability: number): number {
  let low = 0;
  let high = Math.min(distribution.reachVolts, distribution.maxVolts);
  for (let bisection = 0; bisection < BISECTIONS; bisection++) {
    const middle = (low + high) / 2;
    if (tailProbability(distribution, middle) > probability) low = middle;
    else high = middle;
  }
  return high;
}

/** The mean square of what clipping at the level cuts off. It is the tail probability integrated twice, times 2. */
export function clippedPower({ reachVolts, maxVolts, terms }: Distribution, volts: number): number {
  if (volts >= Math.min(reachVolts, maxVolts)) return 0;
  const angle = (Math.PI * volts) / reachVolts;
  const rest = Math.PI - angle;
  let alternating = 0;
  for (let n = terms.length - 1; n > 0; n--) alternating += (n % 2 ? -terms[n] : terms[n]) / (n * n);
  const sum = rest ** 3 / 3 + 4 * (sineSeries(terms, angle, 3) + rest * alternating);
  return Math.max((sum * reachVolts ** 2) / Math.PI ** 3, 0);
}
