/** What both estimators report, whichever end of the link they describe. */
export interface Imbalance {
  /** The gain of I over that of Q. */
  readonly gainImbalanceDb: number;
  /** How far the rails are from a right angle. Positive when they correlate: I = cos θ, Q = sin(θ + error). */
  readonly phaseErrorDegrees: number;
  /** The power of a signal over that of its mirror image. */
  readonly imageRejectionDb: number;
  readonly dc: { readonly i: number; readonly q: number };
  /** The power of the DC offset over that of the rest. */
  readonly carrierLeakageDbc: number;
}

/** The same as plain numbers, so that one routine can work out the error of each. */
export type Figures = Omit<Imbalance, 'dc'> & { readonly dcI: number; readonly dcQ: number };

/** Beyond this a power ratio is only float64's rounding. Stopping there keeps it finite, as JSON needs. */
const MOST_DB = 300;

export const decibelsOf = (powerRatio: number): number =>
  Math.min(MOST_DB, Math.max(-MOST_DB, 10 * Math.log10(powerRatio)));

/** `power` is the mean square of the signal without its offset, in the offset's units. */
export function figuresOf(iOverQ: number, phaseError: number, dcI: number, dcQ: number, power: number): Figures {
  // |1 ± g exp(j phase)|², in a form that keeps its digits when the imbalance is tiny.
  const image = (1 - iOverQ) ** 2 + 4 * iOverQ * Math.sin(phaseError / 2) ** 2;
  const wanted = (1 - iOverQ) ** 2 + 4 * iOverQ * Math.cos(phaseError / 2) ** 2;
  return {
    gainImbalanceDb: 20 * Math.log10(iOverQ),
    phaseErrorDegrees: (phaseError * 180) / Math.PI,
    imageRejectionDb: decibelsOf(wanted / image),
    dcI,
    dcQ,
    carrierLeakageDbc: decibelsOf((dcI * dcI + dcQ * dcQ) / power),
  };
}

export function imbalanceOf(figures: Figures): Imbalance {
  const { gainImbalanceDb, phaseErrorDegrees, imageRejectionDb, dcI, dcQ, carrierLeakageDbc } = figures;
  return { gainImbalanceDb, phaseErrorDegrees, imageRejectionDb, dc: { i: dcI, q: dcQ }, carrierLeakageDbc };
}

/** An object with the same keys, and a number worked out for each. */
export function mapValues<Numbers extends object>(numbers: Numbers, compute: (key: keyof Numbers) => number): Numbers {
  const result = { ...numbers };
  for (const key in numbers) result[key] = compute(key) as Numbers[typeof key];
  return result;
}
