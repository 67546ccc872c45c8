import { createQueue } from '@radiograd/core';
import type { Backend, Executable } from './backend.ts';
import { Tensor } from './tensor.ts';
import { trace } from './trace.ts';
import { copyTree, leavesOf, signatureOf, type Tree, withLeaves } from './tree.ts';

/** How many sets of argument shapes one function keeps compiled. The one longest unused goes first. */
const CACHE_SIZE = 8;

export interface Jitted<Inputs extends Tree[], Output extends Tree> {
  (...inputs: Inputs): Promise<Output>;
  /** Lets the back end reuse the compiled programs' memory at once. It is never required. */
  release(): void;
}

interface Compiled<Output> {
  readonly executable: Executable;
  /** The traced result, which gives the real one its form. */
  readonly result: Output;
  /** The inputs that the back end holds. Tensors never change, so one passed again is not copied again. */
  readonly written: Tensor[];
}

/** Reads the outputs, from `first` on, into a tree of the same form as the traced one. */
export async function readTree<T extends Tree>(executable: Executable, traced: T, first = 0): Promise<T> {
  const leaves: Tensor[] = [];
  for (const { shape } of leavesOf(traced)) {
    leaves.push(new Tensor({ shape, values: await executable.read(first + leaves.length) }));
  }
  return withLeaves(traced, leaves);
}

/**
 * Compiles a function of tensors. It is run once for each set of argument shapes, to record its ops;
 * after that only the compiled program runs. Whatever else it reads is fixed at that moment.
 */
export function jit<Inputs extends Tree[], Output extends Tree>(
  fn: (...inputs: Inputs) => Output,
  backend: Backend,
): Jitted<Inputs, Output> {
  const cache = new Map<string, Compiled<Output>>();
  const enqueue = createQueue();

  function keepNewest(count: number): void {
    for (const [signature, { executable }] of cache) {
      if (cache.size <= count) return;
      executable.release();
      cache.delete(signature);
    }
  }

  async function compile(inputs: Inputs): Promise<Compiled<Output>> {
    const { program, result } = trace((traced: Inputs) => fn(...traced), inputs, backend.dtype);
    return { executable: await backend.compile(program), result, written: [] };
  }

  async function call(inputs: Inputs): Promise<Output> {
    const signature = signatureOf(inputs);
    const compiled = cache.get(signature) ?? (await compile(inputs));
    cache.delete(signature);
    cache.set(signature, compiled);
    keepNewest(CACHE_SIZE);

    const { executable, result, written } = compiled;
    leavesOf(inputs).forEach((leaf, index) => {
      if (written[index] !== leaf) executable.write(index, leaf.values);
      written[index] = leaf;
    });
    try {
      await executable.run(1);
    } catch (error) {
      // A program whose worker died cannot run again, so the next call compiles a new one.
      cache.delete(signature);
      executable.release();
      throw error;
    }
    return readTree(executable, result);
  }

  async function callInTurn(...given: Inputs): Promise<Output> {
    const inputs = copyTree(given);
    return enqueue(() => call(inputs));
  }

  return Object.assign(callInTurn, { release: () => void enqueue(() => keepNewest(0)) });
}
