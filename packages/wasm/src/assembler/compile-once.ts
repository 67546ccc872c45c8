import { compileNow } from '#platform';
import type { WasmFunction } from './function.ts';
import { assemble } from './module.ts';

export type Compile = () => WebAssembly.Module;

/**
 * A few small functions, generated and compiled on first use. Threads can be sent the module, and so need not load
 * the assembler. `widen` asks for 256-bit instructions, where the runtime has them.
 */
export function compileOnce(generate: () => WasmFunction[], { widen = false } = {}): Compile {
  let compiled: WebAssembly.Module | undefined;
  return () => {
    compiled ??= compileNow(assemble(generate(), { shared: false }), widen);
    return compiled;
  };
}
