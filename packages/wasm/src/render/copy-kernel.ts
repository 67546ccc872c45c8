/** Joining and reshaping: kernels that move elements between rows and panels. */
import { sizeOf } from '@radiograd/tensor';
import type { CopyKernel } from '@radiograd/tensor/compiler';
import {
  type Code,
  countUp,
  defineFunction,
  f32,
  i32,
  type NewLocal,
  scaled,
  v128,
  type WasmFunction,
} from '../assembler/index.ts';
import { columnOffset, FLOAT_BYTES, LANES, type Layout, type Placed } from '../layout.ts';
import { columnCode } from './address.ts';
import type { ModuleContext } from './context.ts';
import { KERNEL_PARAMETERS, smaller } from './frame.ts';

/** A block up to this many elements is copied by straight-line code, which is several times faster than a loop. */
const UNROLLED_ELEMENTS = 1024;

/** One block's share of a buffer: whole rows, from `base`. */
interface Share extends Placed {
  readonly base: Code;
  readonly elements: number;
}

/** Where the element at a place in row-major order lies: for a place known now, and for one known when running. */
function elementOffset(layout: Layout, place: number): number {
  return Math.floor(place / layout.columns) * layout.rowBytes + columnOffset(layout, place % layout.columns);
}

function elementCode(share: Share, place: Code): Code {
  const columns = i32.const(share.columns);
  const row = i32.add(share.base, scaled(i32.divU(place, columns), share.rowBytes));
  return i32.add(row, columnCode(share, i32.remU(place, columns)));
}

function copyUnrolled(part: Share, target: Share, start: number): Code {
  const liesTogether = (layout: Layout, place: number): boolean =>
    [1, 2, 3].every(
      (lane) => elementOffset(layout, place + lane) === elementOffset(layout, place) + lane * FLOAT_BYTES,
    );
  const moves: Code[] = [];
  for (let place = 0; place < part.elements; ) {
    const isVector = place + LANES <= part.elements && liesTogether(part, place) && liesTogether(target, start + place);
    const { load, store } = isVector ? v128 : f32;
    const value = load(part.base, part.address + elementOffset(part, place));
    moves.push(store(target.base, value, target.address + elementOffset(target, start + place)));
    place += isVector ? LANES : 1;
  }
  return moves;
}

function copyInLoop(part: Share, target: Share, start: number, newLocal: NewLocal): Code {
  const inVectors = [part.columns, target.columns, start].every((count) => count % LANES === 0);
  const { load, store } = inVectors ? v128 : f32;
  const place = newLocal('i32');
  const value = load(elementCode(part, place.get), part.address);
  const move = store(elementCode(target, i32.add(place.get, i32.const(start))), value, target.address);
  return countUp(place, i32.const(0), i32.const(part.elements), inVectors ? LANES : 1, move);
}

/** Its tasks are ranges of blocks. */
export function copyFunction({ placeOf }: ModuleContext, name: string, kernel: CopyKernel): WasmFunction {
  return defineFunction(name, KERNEL_PARAMETERS, ([, , firstBlock, endBlock], newLocal) => {
    const block = newLocal('i32');
    const [target, ...parts] = [kernel.target, ...kernel.parts.map((view) => view.buffer)].map((buffer): Share => {
      const placed = placeOf(buffer);
      const base = scaled(block.get, (placed.rows / kernel.blocks) * placed.rowBytes);
      return { ...placed, base, elements: sizeOf(buffer.shape) / kernel.blocks };
    });
    const copy = target.elements <= UNROLLED_ELEMENTS ? copyUnrolled : copyInLoop;
    let start = 0;
    const copies = parts.map((part) => {
      start += part.elements;
      return copy(part, target, start - part.elements, newLocal);
    });
    return countUp(block, firstBlock.get, smaller(endBlock.get, i32.const(kernel.blocks)), 1, copies);
  });
}
