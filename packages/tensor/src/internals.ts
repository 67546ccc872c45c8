/** What it takes to watch a step being traced, and to follow its ops through the compiler. */
export { simplify } from './compiler/simplify.ts';
export { evaluate, type Op, primitives } from './primitives/index.ts';
export { scalarRules } from './primitives/map.ts';
export { inOrder, numberOf } from './program.ts';
export { recording, type TapeEntry, withRecording } from './recording.ts';
export { stridesOf } from './shape.ts';
export { apply, nodeOf } from './tensor.ts';
