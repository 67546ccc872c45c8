/** The public library in Node. */
export { dacGainDataset } from '@radiograd/datasets';
export { readTable } from '@radiograd/files';
export * from './browser.ts';
