import type { Node } from '@radiograd/tensor';
import type { Kernel } from '@radiograd/tensor/compiler';
import { assemble, type WasmFunction } from '../assembler/index.ts';
import type { Features } from '../features.ts';
import { FLOAT_BYTES, type Placed } from '../layout.ts';
import type { ModuleContext } from './context.ts';
import { copyFunction } from './copy-kernel.ts';
import { panelFunction } from './frame.ts';
import { productsOf, renderLoop } from './loop-kernel.ts';
import { renderGather, renderScatter } from './pick-kernels.ts';
import { BLOCK_BYTES } from './product.ts';

export interface RenderedModule {
  /** It exports each kernel under its place in the list. */
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** The words to put at the constants' address. */
  readonly constants: readonly number[];
  /** The scratch memory that each thread needs. */
  readonly scratchBytes: number;
}

function renderKernel(context: ModuleContext, name: string, kernel: Kernel): WasmFunction {
  if (kernel.form === 'copy') return copyFunction(context, name, kernel);
  return panelFunction(context, name, kernel.shape, (frame) => {
    if (kernel.form === 'loop') return renderLoop(frame, kernel);
    return kernel.form === 'gather' ? renderGather(frame, kernel) : renderScatter(frame, kernel);
  });
}

export function renderModule(
  kernels: readonly Kernel[],
  buffers: ReadonlyMap<Node, Placed>,
  constantsAddress: number,
  features: Features,
): RenderedModule {
  const constants: number[] = [];
  const routines: WasmFunction[] = [];
  const known = new Map<string, number>();
  function once(key: string, make: () => number): number {
    if (!known.has(key)) known.set(key, make());
    return known.get(key) as number;
  }
  const context: ModuleContext = {
    features,
    placeOf: (buffer) => buffers.get(buffer) as Placed,
    constant: (words) =>
      once(words.join(), () => constantsAddress + (constants.push(...words) - words.length) * FLOAT_BYTES),
    routine: (name, define) => once(name, () => routines.push(define()) - 1),
  };
  const functions = kernels.map((kernel, index) => renderKernel(context, String(index), kernel));
  const products = kernels.reduce(
    (most, kernel) => Math.max(most, kernel.form === 'loop' ? productsOf(kernel).length : 0),
    0,
  );
  return { bytes: assemble([...routines, ...functions], features), constants, scratchBytes: products * BLOCK_BYTES };
}
