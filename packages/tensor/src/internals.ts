/** What it takes to watch a step being traced, to follow its ops through the compiler, and to speed up eager ops. */
export { simplify } from './compiler/simplify.ts';
export { type Dense, stretch } from './dense.ts';
export { evaluate, type Op, primitives } from './primitives/index.ts';
export { scalarRules } from './primitives/map.ts';
export { inOrder, numberOf } from './program.ts';
export { recording, type TapeEntry, withRecording } from './recording.ts';
export { stridesOf } from './shape.ts';
export { apply, nodeOf, setShortcut } from './tensor.ts';
