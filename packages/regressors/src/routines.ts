import { InputError, roundUp } from '@radiograd/core';
import {
  assemble,
  compileModule,
  detectFeatures,
  LINE_BYTES,
  leaseMemory,
  MAX_PAGES,
  PAGE_BYTES,
  type RowContext,
  type TaskCalls,
  teamOf,
  type WasmFunction,
} from '@radiograd/wasm';

/** Generated SIMD functions, for inner loops that the engine cannot express, or that are too short for a call to it. */
export type Run<Name extends string> = Readonly<Record<Name, (...parameters: number[]) => void>>;

export type RoutineContext = Omit<RowContext, 'newLocal'>;

interface ArrayType<Numbers> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBuffer, byteOffset: number, length: number): Numbers;
}

export interface Instance<Name extends string, Numbers> {
  readonly run: Run<Name>;
  readonly arrays: Numbers[];
  /**
   * Calls a function for each task, with the task's arguments and then the scratch address of the thread that runs it.
   * There is a thread for each scratch address, if the functions are threaded and the runtime can share memory.
   */
  runTasks(name: Name, tasks: readonly TaskCalls['arguments'][], scratch: readonly number[]): Promise<void>;
  /** Lets a later instance have the memory. Without this call, it is left to the collector. */
  release(): void;
}

/** Makes an instance of the functions, with arrays of the given lengths. They are zeroed unless it is threaded. */
export type Instantiate<Name extends string> = <Numbers>(
  type: ArrayType<Numbers>,
  lengths: readonly number[],
) => Promise<Instance<Name, Numbers>>;

/** Up to this size, clearing a used memory is quicker than making a new one. */
const SMALL_BYTES = 2 ** 20;
const wholeLines = (bytes: number): number => roundUp(bytes, LINE_BYTES);

/** The functions are compiled once, on first use. */
export function defineRoutines<Name extends string>(
  definitions: Record<Name, (name: string, context: RoutineContext) => WasmFunction>,
  { isThreaded = false } = {},
): Instantiate<Name> {
  const constants: number[] = [];
  const constant = (words: readonly number[]): number =>
    (constants.push(...words) - words.length) * Int32Array.BYTES_PER_ELEMENT;
  async function compile(): Promise<{ module: WebAssembly.Module; shared: boolean }> {
    const features = detectFeatures();
    const shared = isThreaded && features.shared;
    const functions = (Object.keys(definitions) as Name[]).map((name) =>
      definitions[name](name, { features, constant }),
    );
    return { module: await compileModule(assemble(functions, { shared }), features.widen), shared };
  }

  let compiling: ReturnType<typeof compile> | undefined;
  return async (type, lengths) => {
    compiling ??= compile();
    const { module, shared } = await compiling;
    const starts = [wholeLines(constants.length * Int32Array.BYTES_PER_ELEMENT)];
    for (const [at, length] of lengths.entries()) starts.push(starts[at] + wholeLines(length * type.BYTES_PER_ELEMENT));
    const bytes = starts[lengths.length];
    const pages = Math.ceil(bytes / PAGE_BYTES);
    if (pages >= MAX_PAGES) {
      throw new InputError('This model needs over 4 GB of working memory for this table. Use fewer rows or features.');
    }
    // The collector does not count shared memory, so it would pile up unless it were reused.
    const isSmall = bytes <= SMALL_BYTES;
    const { memory, release } =
      shared || isSmall
        ? leaseMemory(bytes, shared)
        : { memory: new WebAssembly.Memory({ initial: pages, maximum: pages }), release(): void {} };
    if (isSmall) new Uint8Array(memory.buffer, 0, bytes).fill(0);
    new Int32Array(memory.buffer).set(constants);
    const run = new WebAssembly.Instance(module, { env: { memory } }).exports as Run<Name>;
    return {
      run,
      release,
      arrays: lengths.map((length, at) => new type(memory.buffer, starts[at], length)),
      async runTasks(name, tasks, scratch) {
        if (shared && scratch.length > 1) {
          const phases = [tasks.map((task) => ({ names: [name], arguments: task }))];
          await teamOf(scratch.length).run({ module, memory, phases, scratch }, 1);
        } else for (const task of tasks) run[name](...task, scratch[0]);
      },
    };
  };
}
