/** What inspecting a step gives. It is plain data, so it passes through JSON and between threads. */
import type { Shape } from '@radiograd/tensor';

export interface Numbers {
  /** The first rows and columns. All axes but the last count as rows. */
  readonly corner: readonly (readonly number[])[];
  /** Of the whole tensor. */
  readonly least: number;
  readonly most: number;
}

/** A tensor that the step is given or computes. Formulas call it by its name, which no other has. */
export interface Value extends Numbers {
  readonly name: string;
  readonly shape: Shape;
}

/** Forward ops lead to a gradient, and backward ops compute one. The rest, such as the optimiser's, are the update. */
export type Phase = 'forward' | 'backward' | 'update';

/** Why an op is in no kernel. */
export type Folding = { readonly why: 'unused' | 'constant' | 'view' } | { readonly why: 'same'; readonly as: string };

/** A primitive, an op from `defineOp` or, in the backward pass, one use of such an op's gradient rule. */
export interface InspectedOp extends Value {
  /** From 1, in order. */
  readonly number: number;
  readonly phase: Phase;
  readonly layer: string;
  /** As it was written: `matmul`, `relu`. A backward op has that of the op whose rule it uses. */
  readonly op: string;
  /** What a primitive does, in words. */
  readonly meaning?: string;
  /** The names of the values that it reads. */
  readonly inputs: readonly string[];
  /** One or more lines. */
  readonly formula: string;
  /** For each input, its share of the gradient. A backward op has none. */
  readonly gradientRules: readonly string[];
  /** A backward op takes the gradient of the value `from` back to the value `to`, adding any earlier share. */
  readonly carries?: { readonly from: string; readonly to: string };
  /** The names of the step's results that hold this value. */
  readonly results: readonly string[];
  /** The kernels that compute it. A cheap op is repeated in several, which saves storing it. */
  readonly kernels: readonly number[];
  readonly folded?: Folding;
}

export interface InspectedKernel {
  /** From 1. */
  readonly number: number;
  readonly form: 'loop' | 'gather' | 'scatter' | 'copy';
  /** What it passes over. */
  readonly shape: Shape;
  /** The numbers of the ops that were fused into it. */
  readonly ops: readonly number[];
  /** The values that it reads from memory and writes there. All others stay in registers or the cache. */
  readonly reads: readonly string[];
  readonly writes: readonly string[];
  /** Its function in the compiled module, and then the routines that this calls. */
  readonly wasm: string;
  /** The shader function that it is part of, or the two where a GPU does its sums apart. */
  readonly wgsl: string;
  /** In WebAssembly, on one thread. */
  readonly seconds: number;
}

export interface Inspection {
  readonly inputs: readonly Value[];
  readonly ops: readonly InspectedOp[];
  readonly kernels: readonly InspectedKernel[];
  /** The time of the whole step in WebAssembly, on one thread. */
  readonly seconds: number;
}
