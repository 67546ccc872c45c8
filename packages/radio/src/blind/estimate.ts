import { InputError, type Recording, type Watch } from '@radiograd/core';
import { type Figures, figuresOf, type Imbalance, imbalanceOf, mapValues } from '../imbalance.ts';
import { type Correction, correctionOf, railsOf } from './correction.ts';
import { doubtAboutConverter, doubtAboutSignal, refuseIfImproper, undiluted, widened } from './doubts.ts';
import {
  covarianceOf,
  jackknifeVariance,
  leavingEachOut,
  type Moments,
  type Products,
  powerOf,
  totalOf,
} from './moments.ts';
import { PROPERNESS_LIMIT, type Properness, propernessOf } from './properness.ts';
import { LEAST_SAMPLES_FOR_BANDS, sumRecording } from './sums.ts';

/** `dc` is in the recording's own units. */
export interface BlindEstimate extends Imbalance {
  readonly standardErrors: Imbalance;
  readonly correction: Correction;
  readonly reliable: boolean;
  /** Why it is not reliable, and what to do. */
  readonly doubt?: string;
  /** The bands disagree when the statistic passes the limit. A very short recording has no test. */
  readonly properness: Partial<Properness> & { readonly limit: number };
}

/** Fewer cannot give a covariance with a sample left out. */
const LEAST_SAMPLES = 4;
/** Of both rails together, in counts squared. */
const ROUNDING_POWER = 2 / 12;

function figuresFrom(covariance: Products, dcI: number, dcQ: number): Figures {
  const { iOverQ, phaseError } = railsOf(covariance);
  return figuresOf(iOverQ, phaseError, dcI, dcQ, powerOf(covariance));
}

/** The share of the power that may be the window's leakage or, in a strong signal, the converter's rounding. */
const floorShare = (roundingShare: number): number => Math.min(1e-4, Math.max(1e-6, roundingShare));

/**
 * A receiver's imbalance and DC offset, from the second moments of whatever it recorded. A signal
 * that plainly breaks the method's assumption is an `InputError`, and a doubtful one is not `reliable`.
 */
export async function estimateImbalance(recording: Recording, watch: Watch = {}): Promise<BlindEstimate> {
  const { name, samples } = recording;
  if (samples < LEAST_SAMPLES) {
    throw new InputError(
      `${name} is too short: the estimate needs ${LEAST_SAMPLES} samples, and it has ${samples}. Record thousands.`,
    );
  }
  const { origin, moments, bands, levels } = await sumRecording(recording, watch);
  const figuresOver = (sums: Moments): Figures =>
    figuresFrom(covarianceOf(sums), origin[0] + sums.i / sums.count, origin[1] + sums.q / sums.count);
  const covariance = covarianceOf(totalOf(moments));
  const figures = figuresOver(totalOf(moments));
  refuseIfImproper(name, covariance, figures, levels);

  const correction = correctionOf(covariance);
  const roundingShare = recording.isRounded ? ROUNDING_POWER / powerOf(covariance) : 0;
  const bandTotals = bands.map(totalOf);
  const floorPower = floorShare(roundingShare) * powerOf(totalOf(bandTotals));
  const properness = samples < LEAST_SAMPLES_FOR_BANDS ? undefined : propernessOf(bands, correction, floorPower);

  const alternatives = [undiluted(figures, levels.clippedShare + roundingShare)];
  // When the bands disagree, any one of them may be the one that the signal left alone.
  if (properness && properness.statistic > PROPERNESS_LIMIT) {
    const measurable = bandTotals.filter((band) => powerOf(band) > floorPower);
    alternatives.push(...measurable.map((band) => figuresFrom(band, figures.dcI, figures.dcQ)));
  }
  const others = leavingEachOut(moments).map(figuresOver);
  const spread = mapValues(figures, (key) => Math.sqrt(jackknifeVariance(others.map((other) => other[key]))));
  const errors = widened(spread, figures, alternatives);
  const doubt = doubtAboutConverter(levels, roundingShare) ?? doubtAboutSignal(properness, errors);
  return {
    ...imbalanceOf(figures),
    standardErrors: imbalanceOf(errors),
    correction,
    reliable: doubt === undefined,
    doubt,
    properness: { ...properness, limit: PROPERNESS_LIMIT },
  };
}
