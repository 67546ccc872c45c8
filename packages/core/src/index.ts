export { coreCount, spawn, whenIdleFor, yieldToEvents } from '#platform';
export * from './input-error.ts';
export * from './matrix.ts';
export * from './pool.ts';
export * from './progress.ts';
export * from './random.ts';
export * from './scaler.ts';
export * from './table.ts';
export * from './thread.ts';
