import type { Dtype, FloatArray } from './dense.ts';
import type { Program } from './program.ts';

/** A compiled program with its own memory. Wait for each call to finish before making the next. */
export interface Executable {
  /** Copies numbers into an input, in row-major order. They stay until they are overwritten. */
  write(input: number, values: FloatArray): void;
  /** Runs the program `steps` times, carrying its state from each step to the next. */
  run(steps: number): Promise<void>;
  /** A copy of an output of the last step. */
  read(output: number): Promise<FloatArray>;
  /** Lets the back end reuse the memory at once. Without this it is collected like any object. */
  release(): void;
}

/** Something that runs programs. It knows the primitives, and nothing of layers or optimisers. */
export interface Backend {
  readonly name: string;
  readonly dtype: Dtype;
  compile(program: Program): Promise<Executable>;
}
