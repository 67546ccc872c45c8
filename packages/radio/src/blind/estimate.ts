import { InputError, type Recording, type Watch } from '@radiograd/core';
import { type Figures, figuresOf, type Imbalance, imbalanceOf, mapValues } from '../imbalance.ts';
import { type Correction, correctionOf, railsOf } from './correction.ts';
import { covarianceOf, jackknifeVariance, leavingEachOut, type Moments, type Products, totalOf } from './moments.ts';
import { PROPERNESS_LIMIT, powerOf, propernessStatistic } from './properness.ts';
import { LEAST_SAMPLES_FOR_BANDS, sumRecording } from './sums.ts';

/** `dc` is in the recording's own units. */
export interface BlindEstimate extends Imbalance {
  readonly standardErrors: Imbalance;
  readonly correction: Correction;
  readonly reliable: boolean;
  /** Why it is not reliable, and what to do. */
  readonly doubt?: string;
  /** The test fails when its statistic passes the limit. A very short recording has none. */
  readonly properness: { readonly statistic?: number; readonly limit: number };
}

/** Fewer cannot give a covariance with a sample left out. */
const LEAST_SAMPLES = 4;
/** No working receiver is this bad. */
const LEAST_IMAGE_REJECTION_DB = 10;

const RETUNE = 'Record again with the receiver tuned off the carrier by 1% of the sample rate or more.';

function figuresFrom(covariance: Products, dcI: number, dcQ: number): Figures {
  const { iOverQ, phaseError } = railsOf(covariance);
  return figuresOf(iOverQ, phaseError, dcI, dcQ, powerOf(covariance));
}

function refuseIfImproper(name: string, { ii, qq }: Products, { imageRejectionDb }: Figures): void {
  if (!(ii > 0 && qq > 0)) {
    const constant = ii > 0 ? 'Q' : 'I';
    throw new InputError(
      ii > 0 || qq > 0
        ? `${name}: ${constant} never changes, so the signal is real, or is BPSK or AM exactly on the carrier, and shows no imbalance. ${RETUNE}`
        : `${name}: every sample is the same, so there is no signal to measure. Record it again.`,
    );
  }
  if (imageRejectionDb >= LEAST_IMAGE_REJECTION_DB) return;
  throw new InputError(
    `${name}: the image rejection comes out at ${imageRejectionDb.toFixed(1)} dB, and under ` +
      `${LEAST_IMAGE_REJECTION_DB} dB the cause is the signal, not the receiver. The blind method needs I and Q to be ` +
      `alike and uncorrelated, which BPSK, AM and real signals at zero offset are not. ${RETUNE}`,
  );
}

/** The share of the power that may be the window's leakage or, in a strong signal, the converter's rounding. */
function floorShare({ isRounded }: Recording, power: number): number {
  const roundingPower = isRounded ? 2 / 12 : 0;
  return Math.min(1e-4, Math.max(1e-6, roundingPower / power));
}

/**
 * When the bands disagree, any one of them may be the one that the signal left alone. So each error grows by the
 * distance to the farthest band's own estimate.
 */
function widened(errors: Figures, estimate: Figures, bands: readonly Products[]): Figures {
  const alternatives = bands.map((band) => figuresFrom(band, estimate.dcI, estimate.dcQ));
  const widen = (key: keyof Figures): number =>
    Math.hypot(errors[key], Math.max(0, ...alternatives.map((other) => Math.abs(other[key] - estimate[key]) || 0)));
  return {
    ...errors,
    gainImbalanceDb: widen('gainImbalanceDb'),
    phaseErrorDegrees: widen('phaseErrorDegrees'),
    imageRejectionDb: widen('imageRejectionDb'),
  };
}

/**
 * A receiver's imbalance and DC offset, from the second moments of whatever it recorded, in one pass. A signal
 * that plainly breaks the method's assumption is an `InputError`, and a doubtful one is not `reliable`.
 */
export async function estimateImbalance(recording: Recording, watch: Watch = {}): Promise<BlindEstimate> {
  const { name, samples } = recording;
  if (samples < LEAST_SAMPLES) {
    throw new InputError(
      `${name} is too short: the estimate needs ${LEAST_SAMPLES} samples, and it has ${samples}. Record thousands.`,
    );
  }
  const { origin, moments, bands } = await sumRecording(recording, watch);
  const figuresOver = (sums: Moments): Figures =>
    figuresFrom(covarianceOf(sums), origin[0] + sums.i / sums.count, origin[1] + sums.q / sums.count);
  const covariance = covarianceOf(totalOf(moments));
  const figures = figuresOver(totalOf(moments));
  refuseIfImproper(name, covariance, figures);

  const others = leavingEachOut(moments).map(figuresOver);
  let errors = mapValues(figures, (key) => Math.sqrt(jackknifeVariance(others.map((other) => other[key]))));
  const correction = correctionOf(covariance);
  const bandTotals = bands.map(totalOf);
  const floorPower = floorShare(recording, powerOf(covariance)) * powerOf(totalOf(bandTotals));
  const statistic = samples < LEAST_SAMPLES_FOR_BANDS ? undefined : propernessStatistic(bands, correction, floorPower);

  let doubt: string | undefined;
  if (statistic === undefined) {
    doubt = `Testing the method's assumption takes ${LEAST_SAMPLES_FOR_BANDS} samples, and there are ${samples}. Record more.`;
  } else if (statistic > PROPERNESS_LIMIT) {
    errors = widened(
      errors,
      figures,
      bandTotals.filter((band) => powerOf(band) > floorPower),
    );
    doubt =
      `The imbalance differs from band to band (properness test: ${statistic.toFixed(0)}, limit ${PROPERNESS_LIMIT}), ` +
      'and the errors are widened to cover every band. Either a signal such as BPSK or AM lies near zero offset, or the ' +
      `receiver's imbalance varies with frequency, which one matrix cannot correct. ${RETUNE}`;
  } else if (!Number.isFinite(errors.gainImbalanceDb)) {
    doubt = 'All of the signal lies in one short stretch, so its errors cannot be judged. Cut the silence out.';
  }
  return {
    ...imbalanceOf(figures),
    standardErrors: imbalanceOf(errors),
    correction,
    reliable: doubt === undefined,
    doubt,
    properness: { statistic, limit: PROPERNESS_LIMIT },
  };
}
