export * from './dac-gain/cached.ts';
export * from './dac-gain/features.ts';
export * from './dac-gain/generate.ts';
export { LABEL_NAMES, SAMPLING } from './dac-gain/labels.ts';
export * from './dac-gain/plan.ts';
export * from './dac-gain/settings.ts';
export * from './rf-impairments/index.ts';
export type { Range } from './settings.ts';
export * from './write.ts';
