import { InputError } from '@radiograd/core';
import {
  assemble,
  type Code,
  compileModule,
  detectFeatures,
  type f64x2,
  MAX_PAGES,
  PAGE_BYTES,
  type WasmFunction,
} from '@radiograd/wasm';

/** One generated SIMD function with a memory of its own, for inner loops too short to be worth a call to the engine. */
export interface Routine {
  readonly memory: ArrayBuffer;
  run(...parameters: number[]): void;
}

/** a · b + c, in one instruction where the runtime has it. */
export type MultiplyAdd = (a: Code, b: Code, c: Code) => Code;

type Lanes = Pick<typeof f64x2, 'add' | 'mul' | 'relaxedMadd'>;

/** Gives a function that makes instances, each with so many zeroed bytes. The code is compiled once, on first use. */
export function defineRoutine(
  lanes: Lanes,
  define: (multiplyAdd: MultiplyAdd) => WasmFunction,
): (bytes: number) => Promise<Routine> {
  let compiling: Promise<WebAssembly.Module> | undefined;
  function compile(): Promise<WebAssembly.Module> {
    const { relaxed, widen } = detectFeatures();
    const multiplyAdd: MultiplyAdd = relaxed ? lanes.relaxedMadd : (a, b, c) => lanes.add(lanes.mul(a, b), c);
    return compileModule(assemble([define(multiplyAdd)], { shared: false }), widen);
  }
  return async (bytes) => {
    const pages = Math.ceil(bytes / PAGE_BYTES);
    if (pages >= MAX_PAGES) {
      throw new InputError('This model needs over 4 GB of working memory for this table. Use fewer rows or features.');
    }
    compiling ??= compile();
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    const { exports } = new WebAssembly.Instance(await compiling, { env: { memory } });
    return { memory: memory.buffer, run: Object.values(exports)[0] as Routine['run'] };
  };
}
