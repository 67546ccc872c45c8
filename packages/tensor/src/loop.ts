import { createQueue, InputError } from '@radiograd/core';
import type { Backend } from './backend.ts';
import { readTree } from './jit.ts';
import { sameShape, shapeError } from './shape.ts';
import type { Tensor } from './tensor.ts';
import { placeholder, trace } from './trace.ts';
import { copyTree, leavesOf, mapTree, signatureOf, type Tree } from './tree.ts';

type NamedTrees = Readonly<Record<string, Tree>>;

/** A compiled step whose state stays inside the back end from one step to the next. */
export interface Loop<State extends NamedTrees, Data extends NamedTrees> {
  run(steps: number): Promise<void>;
  /** A copy of one part of the state. */
  read<Key extends keyof State & string>(key: Key): Promise<State[Key]>;
  /** Replaces parts of the state or the data with tensors of the same shapes. */
  write(parts: Partial<State & Data>): Promise<void>;
  /** Lets the back end reuse the loop's memory at once. It is never required. */
  release(): void;
}

function checkSameForm(what: string, expected: Tree, found: Tree): void {
  const shapes = new Map<string, Tensor>();
  mapTree(expected, (leaf, path) => shapes.set(path, leaf) && leaf);
  mapTree(found, (leaf, path) => {
    const shape = shapes.get(path)?.shape ?? leaf.shape;
    if (sameShape(shape, leaf.shape)) return leaf;
    throw shapeError('jitLoop', shape, leaf.shape, `${what}${path} must keep its shape`);
  });
  if (signatureOf(expected) !== signatureOf(found)) throw new InputError(`jitLoop: ${what} must keep its keys.`);
}

/**
 * Compiles `state = step(state, data)` for running many times. Unlike a `jit` function, it copies nothing
 * in or out between steps. A `placeholder` in `data` stands for a tensor that is written later.
 */
export async function jitLoop<State extends NamedTrees, Data extends NamedTrees>(
  step: (state: State, data: Data) => State,
  initial: { readonly state: State; readonly data: Data },
  backend: Backend,
): Promise<Loop<State, Data>> {
  const [state, data] = copyTree([initial.state, initial.data] as const);
  const { program, result } = trace(([s, d]: [State, Data]) => step(s, d), [state, data], backend.dtype);
  checkSameForm('state', state, result);

  // Each part's form, and the number of its first leaf among the program's inputs.
  const parts = new Map<string, { form: Tree; first: number }>();
  let count = 0;
  for (const tree of [result, mapTree(data, (leaf) => placeholder(leaf.shape))]) {
    for (const key of Object.keys(tree).sort()) {
      if (parts.has(key)) throw new InputError(`jitLoop: "${key}" names both state and data.`);
      parts.set(key, { form: tree[key], first: count });
      count += leavesOf(tree[key]).length;
    }
  }
  const partOf = (key: string): { form: Tree; first: number } => {
    const part = parts.get(key);
    if (!part) throw new InputError(`jitLoop: there is no "${key}" in the state or the data.`);
    return part;
  };

  const executable = await backend.compile({ ...program, carried: program.outputs.length });
  leavesOf([state, data]).forEach(({ content }, index) => {
    if ('values' in content) executable.write(index, content.values);
  });

  const enqueue = createQueue();
  return {
    async run(steps) {
      if (Number.isSafeInteger(steps) && steps >= 0) return enqueue(() => executable.run(steps));
      throw new InputError(`jitLoop: the number of steps must be a whole number from 0, not ${steps}.`);
    },
    async read(key) {
      if (Object.hasOwn(result, key)) return enqueue(() => readTree(executable, result[key], partOf(key).first));
      throw new InputError(`jitLoop: there is no "${key}" in the state.`);
    },
    async write(changes) {
      const writes = Object.entries(changes as NamedTrees).flatMap(([key, tree]) => {
        const { form, first } = partOf(key);
        checkSameForm(key, form, tree);
        return leavesOf(tree).map(({ values }, index) => ({ input: first + index, values }));
      });
      return enqueue(() => {
        for (const { input, values } of writes) executable.write(input, values);
      });
    },
    release: () => void enqueue(() => executable.release()),
  };
}
