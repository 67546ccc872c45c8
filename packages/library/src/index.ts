/** The public library in Node. */
export {
  type AblateOptions,
  type Ablation,
  type AblationStudy,
  type ArmResult,
  ablate,
  type OwnModelSource,
  readStudy,
  type TrialRecord,
  type Variant,
  type VariantResult,
  type Verdict,
} from '@radiograd/ablation';
export { dacGainDataset, writeDataset } from '@radiograd/datasets';
export type { OwnModel } from '@radiograd/experiment';
export { readTable } from '@radiograd/files';
export { openRecording, type RecordingFile, writeRecording } from '@radiograd/files/recordings';
export { type QueueOptions, type RedisQueue, redisQueue } from '@radiograd/queue';
export * from './browser.ts';
