export { compileModule } from '#platform';
export * from './assembler/index.ts';
export { teamOf, wasmBackend } from './backend.ts';
export { detectFeatures } from './features.ts';
export { LANES, LINE_BYTES } from './layout.ts';
export { leaseMemory } from './memory-pool.ts';
export { type RowBuilder, type RowContext, rowBuilder } from './render/row-builder.ts';
export { exp } from './render/transcendental.ts';
export type { TaskCalls } from './threads/work.ts';
