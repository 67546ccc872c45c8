export { parseDatatype } from './datatypes.ts';
export * from './open.ts';
export * from './write.ts';
