/** When the blind estimate is refused or doubted, and how far the doubt widens its errors. */
import { InputError } from '@radiograd/core';
import type { Figures } from '../imbalance.ts';
import { doubtAboutLevels, type Levels } from '../levels.ts';
import type { Products } from './moments.ts';
import { ENOUGH_REJECTION_DB, PROPERNESS_LIMIT, type Properness } from './properness.ts';
import { LEAST_SAMPLES_FOR_BANDS } from './sums.ts';

/** No working receiver is this bad. */
const LEAST_IMAGE_REJECTION_DB = 10;
/** The share of the power that may be clipped values, or rounding noise. */
const MOST_HIDDEN = 0.2;

const RETUNE = 'Record again with the receiver tuned off the carrier by 1% of the sample rate or more.';

export function refuseIfImproper(name: string, { ii, qq }: Products, figures: Figures, levels: Levels): void {
  if (!(ii > 0 || qq > 0)) {
    throw new InputError(`${name}: every sample is the same, so there is no signal to measure. Record it again.`);
  }
  if (!(ii > 0 && qq > 0)) {
    throw new InputError(
      `${name}: ${ii > 0 ? 'Q' : 'I'} never changes, so the signal is real, or is BPSK or AM exactly on the ` +
        `carrier, and shows no imbalance. ${RETUNE}`,
    );
  }
  if (figures.imageRejectionDb >= LEAST_IMAGE_REJECTION_DB) return;
  const cause =
    doubtAboutLevels(levels, MOST_HIDDEN) ??
    'The blind method needs I and Q to be alike and uncorrelated, which BPSK, AM and real signals at zero offset ' +
      `are not. ${RETUNE} A wrong datatype or a few wild samples can do the same.`;
  throw new InputError(
    `${name}: the image rejection comes out at ${figures.imageRejectionDb.toFixed(1)} dB, and under ` +
      `${LEAST_IMAGE_REJECTION_DB} dB the cause is not the receiver's imbalance. ${cause}`,
  );
}

/** `roundingShare` is the share of the power that is the converter's rounding noise. */
export function doubtAboutConverter(levels: Levels, roundingShare: number): string | undefined {
  if (roundingShare <= MOST_HIDDEN) return doubtAboutLevels(levels, MOST_HIDDEN);
  return 'The signal spans only a count or two, so rounding hides the imbalance. Record again with more gain.';
}

export function doubtAboutSignal(properness: Properness | undefined, errors: Figures): string | undefined {
  if (!properness) return `Testing the method's assumption takes ${LEAST_SAMPLES_FOR_BANDS} samples. Record more.`;
  const { statistic, worstBandRejectionDb } = properness;
  if (statistic > PROPERNESS_LIMIT && worstBandRejectionDb < ENOUGH_REJECTION_DB) {
    return (
      `The imbalance differs from band to band (properness test: ${statistic.toFixed(0)}, limit ${PROPERNESS_LIMIT}), ` +
      `and the errors are widened to cover every band. A signal such as BPSK or AM may lie near zero offset. ${RETUNE} ` +
      "Otherwise noise was added after the imbalance, which more gain cures, or the receiver's imbalance varies with " +
      'frequency, which one matrix cannot correct.'
    );
  }
  if (Number.isFinite(errors.gainImbalanceDb)) return undefined;
  return 'All of the signal lies in one short stretch, so its errors cannot be judged. Cut the silence out.';
}

/**
 * Clipped values and rounding noise are as strong on one rail as on the other. So if they are a share s of the power,
 * the estimate shows only about 1 - s of the imbalance. This is what it would be in full.
 */
export function undiluted(estimate: Figures, hiddenShare: number): Figures {
  const shown = Math.max(0.1, 1 - hiddenShare);
  return {
    ...estimate,
    gainImbalanceDb: estimate.gainImbalanceDb / shown,
    phaseErrorDegrees: estimate.phaseErrorDegrees / shown,
    imageRejectionDb: estimate.imageRejectionDb + 20 * Math.log10(shown),
  };
}

/** Each error of the imbalance grows by the distance to the farthest of the other values that may be the true one. */
export function widened(errors: Figures, estimate: Figures, alternatives: readonly Figures[]): Figures {
  const widen = (key: keyof Figures): number =>
    Math.hypot(errors[key], Math.max(...alternatives.map((other) => Math.abs(other[key] - estimate[key]) || 0)));
  return {
    ...errors,
    gainImbalanceDb: widen('gainImbalanceDb'),
    phaseErrorDegrees: widen('phaseErrorDegrees'),
    imageRejectionDb: widen('imageRejectionDb'),
  };
}
