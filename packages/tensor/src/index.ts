export type { Executable } from './backend.ts';
export { createQueue, type Jitted, jit } from './jit.ts';
export { jitLoop, type Loop } from './loop.ts';
export * from './ops.ts';
export type { Node, Origin, Program } from './program.ts';
export { labelled } from './recording.ts';
export { formatShape, sameShape, shapeError, sizeOf } from './shape.ts';
export { restoreFunction, type StoredFunction, type StoredGraph, storeFunction } from './stored-function.ts';
export { trace } from './trace.ts';
