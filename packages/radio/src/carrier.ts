import { InputError } from '@radiograd/core';
import { QAM_ORDERS, qamConstellation } from './constellation.ts';
import { pulseEnergy } from './pulse.ts';

/** One QAM signal of a multi-carrier composite. */
export interface Carrier {
  /** The number of points in the constellation. */
  readonly order: number;
  readonly symbolRateHz: number;
  /** The mean square, in dB relative to 1 V². */
  readonly powerDb: number;
  readonly frequencyHz: number;
}

/** The `powerDb` of a carrier whose constellation points are the odd integers, in volts. */
export function unscaledPowerDb(order: number): number {
  // The mean square of the carrier wave is 1/2.
  return 10 * Math.log10((qamConstellation(order).meanEnergy * pulseEnergy) / 2);
}

/** Refuses a carrier that a converter at this sample rate cannot produce. */
export function checkCarriers(carriers: readonly Carrier[], sampleRateHz: number): void {
  carriers.forEach((carrier, index) => {
    const check = (field: keyof Carrier, holds: boolean, rule: string): void => {
      if (holds && Number.isFinite(carrier[field])) return;
      throw new InputError(`The ${field} of carrier ${index + 1} is ${carrier[field]}, but it must be ${rule}.`);
    };
    const { order, symbolRateHz, powerDb, frequencyHz } = carrier;
    check('order', QAM_ORDERS.includes(order), 'a power of 2 from 4 to 4096');
    check('symbolRateHz', symbolRateHz > 0 && symbolRateHz <= sampleRateHz, 'above 0 and at most the sample rate');
    check('powerDb', Math.abs(powerDb) <= 300, 'from -300 to 300');
    check('frequencyHz', frequencyHz >= 0 && frequencyHz <= sampleRateHz / 2, 'from 0 to half the sample rate');
  });
}
