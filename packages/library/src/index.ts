/** The public library in Node. */
export { dacGainDataset, writeDataset } from '@radiograd/datasets';
export { readTable } from '@radiograd/files';
export { openRecording, type RecordingFile, writeRecording } from '@radiograd/files/recordings';
export * from './browser.ts';
