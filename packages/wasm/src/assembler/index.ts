export * from './compile-once.ts';
export type { Code } from './encoding.ts';
export * from './function.ts';
export * from './instance.ts';
export * from './instructions.ts';
export * from './module.ts';
