/** The public library in Node. */
export { dacGainDataset, writeDataset } from '@radiograd/datasets';
export type { OwnModel } from '@radiograd/experiment';
export { readTable } from '@radiograd/files';
export { openRecording, type RecordingFile, writeRecording } from '@radiograd/files/recordings';
export { type QueueOptions, type RedisQueue, redisQueue } from '@radiograd/queue';
export * from './ablation.ts';
export * from './browser.ts';
