/** The public library in Node. */
export { dacGainDataset, writeDataset } from '@radiograd/datasets';
export { readTable } from '@radiograd/files';
export * from './browser.ts';
