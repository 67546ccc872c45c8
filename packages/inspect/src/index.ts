export { type InspectOptions, inspectFunction } from './inspect.ts';
export type * from './inspection.ts';
export { inspectMlp, inspectModel, type MlpOptions } from './mlp.ts';
export { inspectStep, type StepOptions } from './step.ts';
