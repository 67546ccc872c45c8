import type { Node } from '@radiograd/tensor';
import type { Code, NewLocal, WasmFunction } from '../assembler/index.ts';
import type { Features } from '../features.ts';
import type { Placed } from '../layout.ts';

/** What the renderers of one module share. */
export interface ModuleContext {
  readonly features: Features;
  placeOf(buffer: Node): Placed;
  /** The address of these 32-bit words among the module's constants. Loading one is faster than building it. */
  constant(words: readonly number[]): number;
  /** The index of a shared routine, which is defined on first use. */
  routine(name: string, define: () => WasmFunction): number;
}

export interface FunctionContext extends ModuleContext {
  readonly newLocal: NewLocal;
}

/** The word that a kernel sets when it meets an index out of range. */
export const BAD_INDEX_ADDRESS = 0;

/** One row of a panel: code for each of its vectors. */
export type Row = readonly Code[];

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));
