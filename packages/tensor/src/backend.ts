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

/** What a GPU back end runs on. */
export interface Device {
  /** For people to read. */
  readonly description: string;
  /** False where the CPU stands in for a GPU. */
  readonly isHardware: boolean;
}

/** A long piece of work, such as training a network, for which a back end is yet to be chosen. */
export interface Workload {
  /** A rough count of its arithmetic. */
  readonly flops: number;
  /** Runs a sample of it on a back end, and estimates the time for the whole. */
  secondsOn(backend: Backend): Promise<number>;
}

/** Something that runs programs. It knows the primitives, and nothing of layers or optimisers. */
export interface Backend {
  readonly name: string;
  readonly dtype: Dtype;
  compile(program: Program): Promise<Executable>;
  /** Only GPU back ends have this. It finds the device, as `compile` would, or throws the reason why there is none. */
  open?(): Promise<Device>;
  /** The most rows of this width that one tensor may have, where that is less than memory allows. */
  mostRows?(columns: number): number;
  /** Only `auto` has this. It gives the back end that should do the work. */
  pickFor?(workload: Workload): Promise<Backend>;
}
