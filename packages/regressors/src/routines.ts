import { InputError } from '@radiograd/core';
import {
  assemble,
  compileModule,
  detectFeatures,
  MAX_PAGES,
  PAGE_BYTES,
  type RowContext,
  type WasmFunction,
} from '@radiograd/wasm';

/** Generated SIMD functions, for loops that are float64 or too short to be worth a call to the engine. */
export type Run<Name extends string> = Readonly<Record<Name, (...parameters: number[]) => void>>;

export type RoutineContext = Omit<RowContext, 'newLocal'>;

interface ArrayType<Numbers> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBuffer, byteOffset: number, length: number): Numbers;
}

/** Makes an instance of the functions, with zeroed arrays of the given lengths in its memory. */
export type Instantiate<Name extends string> = <Numbers>(
  type: ArrayType<Numbers>,
  lengths: readonly number[],
) => Promise<{ run: Run<Name>; arrays: Numbers[] }>;

const CACHE_LINE_BYTES = 64;
const wholeLines = (bytes: number): number => Math.ceil(bytes / CACHE_LINE_BYTES) * CACHE_LINE_BYTES;

/** The functions are compiled once, on first use. */
export function defineRoutines<Name extends string>(
  definitions: Record<Name, (name: string, context: RoutineContext) => WasmFunction>,
): Instantiate<Name> {
  const constants: number[] = [];
  const constant = (words: readonly number[]): number =>
    (constants.push(...words) - words.length) * Int32Array.BYTES_PER_ELEMENT;
  function compile(): Promise<WebAssembly.Module> {
    const features = detectFeatures();
    const functions = (Object.keys(definitions) as Name[]).map((name) =>
      definitions[name](name, { features, constant }),
    );
    return compileModule(assemble(functions, { shared: false }), features.widen);
  }

  let compiling: Promise<WebAssembly.Module> | undefined;
  return async (type, lengths) => {
    compiling ??= compile();
    const starts = [wholeLines(constants.length * Int32Array.BYTES_PER_ELEMENT)];
    for (const [at, length] of lengths.entries()) starts.push(starts[at] + wholeLines(length * type.BYTES_PER_ELEMENT));
    const pages = Math.ceil(starts[lengths.length] / PAGE_BYTES);
    if (pages >= MAX_PAGES) {
      throw new InputError('This model needs over 4 GB of working memory for this table. Use fewer rows or features.');
    }
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    new Int32Array(memory.buffer).set(constants);
    const { exports } = new WebAssembly.Instance(await compiling, { env: { memory } });
    return {
      run: exports as Run<Name>,
      arrays: lengths.map((length, at) => new type(memory.buffer, starts[at], length)),
    };
  };
}
