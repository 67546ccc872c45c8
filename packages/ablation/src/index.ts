export type { OwnModelSource } from './plan.ts';
export { parseStudy, readStudy } from './read.ts';
export { ablationDocument } from './report/document.ts';
export { ablationJson } from './report/json.ts';
export { type AblateOptions, ablate } from './run.ts';
export type { AblationStudy, Variant } from './study.ts';
export type { Ablation, ArmResult, TrialRecord, VariantResult, Verdict } from './summary.ts';
