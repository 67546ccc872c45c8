export * from './dac-gain/cached.ts';
export * from './dac-gain/features.ts';
export * from './dac-gain/generate.ts';
export { LABEL_NAMES } from './dac-gain/labels.ts';
export * from './dac-gain/plan.ts';
export * from './dac-gain/settings.ts';
