export { findColumn } from './columns.ts';
export { describeReading } from './describe.ts';
export { parseTable } from './parse.ts';
export * from './reading.ts';
export { blobSource } from './source.ts';
export { decodeText } from './text.ts';
