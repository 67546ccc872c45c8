export { type Carrier, unscaledPowerDb } from './carrier.ts';
export * from './composite.ts';
export { qamConstellation } from './constellation.ts';
export * from './generalized-gamma.ts';
export * from './generalized-gamma-fit.ts';
export { rootRaisedCosine } from './pulse.ts';
