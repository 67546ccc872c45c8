import { sizeOf } from '@radiograd/tensor';
import type { CopyKernel } from '@radiograd/tensor/compiler';
import { type Code, countUp, defineFunction, f32, i32, v128, type WasmFunction } from '../assembler/index.ts';
import { LANES, type Layout } from '../layout.ts';
import { columnCode, scaled } from './address.ts';
import type { ModuleContext } from './context.ts';
import { KERNEL_PARAMETERS } from './frame.ts';

/** Where the element at a place in row-major order lies. */
function elementCode(layout: Layout, place: Code): Code {
  const columns = i32.const(layout.columns);
  return i32.add(scaled(i32.divU(place, columns), layout.rowBytes), columnCode(layout, i32.remU(place, columns)));
}

/** Joins or reshapes, a vector at a time if every row is a whole number of vectors, and otherwise by elements. */
export function copyFunction({ placeOf }: ModuleContext, name: string, kernel: CopyKernel): WasmFunction {
  const target = placeOf(kernel.target);
  const parts = kernel.parts.map((view) => ({ ...placeOf(view.buffer), share: sizeOf(view.shape) / kernel.blocks }));
  const inVectors = [target, ...parts].every(({ columns }) => columns % LANES === 0);
  const [{ load, store }, step] = inVectors ? [v128, LANES] : [f32, 1];

  return defineFunction(name, KERNEL_PARAMETERS, (_, newLocal) => {
    const [block, place, to] = [newLocal('i32'), newLocal('i32'), newLocal('i32')];
    const copyShares = parts.map((part) => {
      const first = scaled(block.get, part.share);
      return countUp(place, first, i32.add(first, i32.const(part.share)), step, [
        store(elementCode(target, to.get), load(elementCode(part, place.get), part.address), target.address),
        to.set(i32.add(to.get, i32.const(step))),
      ]);
    });
    return countUp(block, i32.const(0), i32.const(kernel.blocks), 1, copyShares);
  });
}
