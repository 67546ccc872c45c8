export { StudyError } from './check.ts';
export type { OwnModelSource } from './own-models.ts';
export { parseStudy, readStudy } from './read.ts';
export { ablationDocument, OPTIONAL_FILES } from './report/document.ts';
export { ablationJson } from './report/json.ts';
export { type AblateOptions, ablate } from './run.ts';
export type { AblationStudy, Variant } from './study.ts';
export type { Ablation, ArmResult, TrialRecord, VariantResult, Verdict } from './summary.ts';
