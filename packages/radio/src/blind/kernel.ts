/**
 * The inner loop of the pass over a recording, as generated WebAssembly. A vector's two lanes are I and Q, so one
 * transform serves both rails. Two frames go through it together, as its real and imaginary parts: what is wanted
 * is a sum over frames and over ±f, in which their cross terms cancel.
 */
import {
  advance,
  type Code,
  countUp,
  defineFunction,
  doWhile,
  f64x2,
  i32,
  i32x4,
  integers,
  type Local,
  type NewLocal,
  scaled,
  VECTOR_BYTES,
  v128,
  type WasmFunction,
} from '@radiograd/wasm/assembler';

/** The transform is SIDE x SIDE: short ones down the columns, a turn of phase, then short ones along the rows. */
const SIDE = 16;
export const BINS: number = SIDE * SIDE;
/** A little over a table's size, since a load waits for any store that lies a multiple of 4,096 bytes away. */
const TABLE_BYTES = BINS * VECTOR_BYTES + 64;

/** The memory. Each table has room for a vector for each bin, and the last runs on to the end. */
const TABLES = [
  'origin',
  'window',
  'cos',
  'sin',
  're',
  'im',
  'turnedRe',
  'turnedIm',
  'frameSum',
  'totals',
  'squares',
  'crosses',
  'samples',
] as const;
export type Table = (typeof TABLES)[number];
export const addressOf = (table: Table): number => TABLES.indexOf(table) * TABLE_BYTES;

/** The angle for each entry of `cos` and `sin`: a column's number times a bin of its transform. */
export const twiddleAngle = (index: number): number =>
  (-2 * Math.PI * (index % SIDE) * Math.floor(index / SIDE)) / BINS;

const { add, sub, mul } = f64x2;
const load = (table: Table, at: Code, index: number = 0): Code =>
  v128.load(at, addressOf(table) + index * VECTOR_BYTES);
const store = (table: Table, at: Code, index: number, value: Code): Code =>
  v128.store(at, value, addressOf(table) + index * VECTOR_BYTES);
const addTo = (table: Table, at: Code, index: number, value: Code): Code =>
  store(table, at, index, add(load(table, at, index), value));

/** (I², Q²) and (IQ, IQ), each summed over two vectors. */
const squares = (x: Code, y: Code): Code => add(mul(x, x), mul(y, y));
const swapped = (x: Code): Code => i32x4.shuffle(x, x, [2, 3, 0, 1]);
const crosses = (x: Code, y: Code): Code => add(mul(x, swapped(x)), mul(y, swapped(y)));

type Point = readonly [re: Code, im: Code];
/** Works a point out once, into variables. */
type Hold = (point: Point) => Point;

const turned = ([re, im]: Point, cos: Code, sin: Code): Point => [
  sub(mul(re, cos), mul(im, sin)),
  add(mul(re, sin), mul(im, cos)),
];

/** By a share of a full turn, which the middle column of the tables holds. A load is faster than a vector constant. */
function turnedBy(point: Point, share: number): Point {
  const [start, index] = [i32.const(0), SIDE / 2 + 2 * share * BINS];
  return turned(point, load('cos', start, index), load('sin', start, index));
}

/** The Cooley-Tukey recursion. It runs while the code is generated, and leaves only its arithmetic behind. */
function transform(points: readonly Point[], hold: Hold): Point[] {
  if (points.length === 1) return [hold(points[0])];
  const [evens, odds] = [0, 1].map((parity) =>
    transform(
      points.filter((_, at) => at % 2 === parity),
      hold,
    ),
  );
  const halves = evens.map(([evenRe, evenIm], bin): Point[] => {
    const [oddRe, oddIm] = odds[bin];
    // A quarter turn needs no product.
    if (4 * bin === points.length) {
      return [hold([add(evenRe, oddIm), sub(evenIm, oddRe)]), hold([sub(evenRe, oddIm), add(evenIm, oddRe)])];
    }
    const [re, im] = bin === 0 ? odds[0] : hold(turnedBy(odds[bin], bin / points.length));
    return [add, sub].map((combine) => hold([combine(evenRe, re), combine(evenIm, im)]));
  });
  return [0, 1].flatMap((half) => halves.map((pair) => pair[half]));
}

/** Transforms SIDE points, and hands each bin to `use`. */
function shortTransform(
  pointAt: (n: number) => Point,
  use: (point: Point, bin: number) => Code,
  newLocal: NewLocal,
): Code {
  const code: Code[] = [];
  function hold([re, im]: Point): Point {
    const locals = [newLocal('v128'), newLocal('v128')];
    code.push(locals[0].set(re), locals[1].set(im));
    return [locals[0].get, locals[1].get];
  }
  const points = Array.from({ length: SIDE }, (_, n) => pointAt(n));
  const bins = transform(points, hold);
  return [code, bins.map(use)];
}

/** Adds two frames, less the origin, to the plain sums, and leaves them windowed in `re` and `im`. */
function takeFrames(first: Local, frameBytes: Local, at: Local, newLocal: NewLocal): Code {
  const [x, y, origin, squareSum, crossSum] = Array.from({ length: 5 }, () => newLocal('v128'));
  const start = i32.const(0);
  const sample = i32.add(first.get, at.get);
  return [
    [origin.set(load('origin', start)), squareSum.set(v128.zero), crossSum.set(v128.zero)],
    countUp(at, start, frameBytes.get, VECTOR_BYTES, [
      x.set(sub(load('samples', sample), origin.get)),
      y.set(sub(load('samples', i32.add(sample, frameBytes.get)), origin.get)),
      addTo('frameSum', at.get, 0, add(x.get, y.get)),
      squareSum.set(add(squareSum.get, squares(x.get, y.get))),
      crossSum.set(add(crossSum.get, crosses(x.get, y.get))),
      store('re', at.get, 0, mul(x.get, load('window', at.get))),
      store('im', at.get, 0, mul(y.get, load('window', at.get))),
    ]),
    [addTo('totals', start, 0, squareSum.get), addTo('totals', start, 1, crossSum.get)],
  ];
}

/** `addFrames(frameBytes, endByte)` takes pairs of frames from `samples`. A short frame is padded with zeros. */
export type AddFrames = (frameBytes: number, endByte: number) => void;

export function addFramesFunction(): WasmFunction {
  return defineFunction('addFrames', integers(2), ([frameBytes, endByte], newLocal) => {
    const [first, at] = [newLocal('i32'), newLocal('i32')];
    const start = i32.const(0);
    const downColumn = shortTransform(
      (n) => [load('re', at.get, n * SIDE), load('im', at.get, n * SIDE)],
      (point, bin) => {
        const [re, im] = turned(point, load('cos', at.get, bin * SIDE), load('sin', at.get, bin * SIDE));
        return [store('turnedRe', at.get, bin * SIDE, re), store('turnedIm', at.get, bin * SIDE, im)];
      },
      newLocal,
    );
    // Row r holds the bins r, r + SIDE, r + 2 SIDE and so on.
    const row = scaled(at.get, SIDE);
    const alongRow = shortTransform(
      (n) => [load('turnedRe', row, n), load('turnedIm', row, n)],
      ([re, im], bin) => [
        addTo('squares', at.get, bin * SIDE, squares(re, im)),
        addTo('crosses', at.get, bin * SIDE, crosses(re, im)),
      ],
      newLocal,
    );
    const pairOfFrames = [
      takeFrames(first, frameBytes, at, newLocal),
      [downColumn, alongRow].map((body) => countUp(at, start, i32.const(SIDE * VECTOR_BYTES), VECTOR_BYTES, body)),
      advance(first, i32.add(frameBytes.get, frameBytes.get)),
    ];
    return doWhile(pairOfFrames, i32.ltU(first.get, endByte.get));
  });
}
