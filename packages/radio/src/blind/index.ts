/** A receiver's IQ imbalance and DC offset, from any signal that it recorded. */
export type { Imbalance } from '../imbalance.ts';
export { correctRecording } from './correction.ts';
export * from './estimate.ts';
