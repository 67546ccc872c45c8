// Nearly all the work on locked carriers is multiplying their series term by term. Generated WebAssembly does that, so
// the series lie in its memory and go by their addresses.
import {
  compileOnce,
  countUp,
  defineFunction,
  f64x2,
  i32,
  instantiate,
  integers,
  VECTOR_BYTES,
  v128,
  type WasmFunction,
} from '@radiograd/wasm/assembler';

export interface Workspace {
  /** The terms in each series. */
  readonly count: number;
  readonly seriesBytes: number;
  /** The first free address. Setting it back frees all that was taken since. */
  top: number;
  /** Takes room for some series, one after another, and gives its address. It may hold old numbers. */
  take(series: number): number;
  /** Takes room for a list of addresses. */
  takeList(length: number): Int32Array;
  termsAt(address: number): Float64Array;
  /** Adds `weight` times the product of one or more series, whose addresses stand in a list from `first` on. */
  addProduct(sums: number, list: Int32Array, first: number, factors: number, weight: number): void;
}

type Kernels = { addProduct(sums: number, list: number, listEnd: number, bytes: number, weight: number): void };

/** The products of 16 terms stay in registers while the factors pass by. A series has a multiple of that. */
const STRIP_VECTORS = 8;
const ADDRESS_BYTES = Int32Array.BYTES_PER_ELEMENT;

function addProduct(): WasmFunction {
  return defineFunction('addProduct', [...integers(4), 'f64'], ([sums, list, listEnd, bytes, weight], newLocal) => {
    const [strip, entry, at] = integers(3).map(newLocal);
    const products = Array.from({ length: STRIP_VECTORS }, () => newLocal('v128'));
    const terms = products.map((_, vector) => v128.load(at.get, vector * VECTOR_BYTES));
    return countUp(strip, i32.const(0), bytes.get, STRIP_VECTORS * VECTOR_BYTES, [
      products.map((product) => product.set(f64x2.splat(weight.get))),
      countUp(entry, list.get, listEnd.get, ADDRESS_BYTES, [
        at.set(i32.add(i32.load(entry.get), strip.get)),
        products.map((product, vector) => product.set(f64x2.mul(product.get, terms[vector]))),
      ]),
      at.set(i32.add(sums.get, strip.get)),
      products.map(({ get }, vector) => v128.store(at.get, f64x2.add(terms[vector], get), vector * VECTOR_BYTES)),
    ]);
  });
}

const compile = compileOnce(() => [addProduct()]);

/** A new memory takes longer than a usual plan, so one of this size is kept. Its untouched pages cost nothing. */
const KEPT_BYTES = 2 ** 25;
let kept: { kernels: Kernels; buffer: ArrayBuffer } | undefined;

/** Room for `capacity` series of `count` terms. It may take over the memory of the workspace before it. */
export function openWorkspace(count: number, capacity: number): Workspace {
  const seriesBytes = count * Float64Array.BYTES_PER_ELEMENT;
  const bytes = capacity * seriesBytes;
  kept ??= instantiate<Kernels>(compile(), KEPT_BYTES);
  const { kernels, buffer } = bytes <= KEPT_BYTES ? kept : instantiate<Kernels>(compile(), bytes);
  const space: Workspace = {
    count,
    seriesBytes,
    top: 0,
    take(series) {
      const address = space.top;
      space.top += Math.ceil(series) * seriesBytes;
      return address;
    },
    takeList: (length) => new Int32Array(buffer, space.take((length * ADDRESS_BYTES) / seriesBytes), length),
    termsAt: (address) => new Float64Array(buffer, address, count),
    addProduct(sums, list, first, factors, weight) {
      const start = list.byteOffset + first * ADDRESS_BYTES;
      kernels.addProduct(sums, start, start + factors * ADDRESS_BYTES, seriesBytes, weight);
    },
  };
  return space;
}
