// A carrier's characteristic function, psi(u) = E cos(u x), at evenly spaced u.
import { addCosines, addScaled, multiplyBy } from './cosines.ts';
import { ANY_CELL, cellsIn, type Waveform } from './waveform.ts';
import type { Workspace } from './workspace.ts';

/** The address of psi at u = 0, step, 2 step and so on, for a timing cell and a phase cell. */
export type Characteristic = (timing: number, phase: number) => number;

/** Symbols are independent, and so are the parts of a symbol, so their characteristic functions multiply. */
function compute(waveform: Waveform, timing: number, phase: number, step: number, count: number): Float64Array {
  const [mean, product, factor] = [0, 0, 0].map(() => new Float64Array(count));
  for (const [timingCell, timingWeight] of cellsIn(waveform.taps.length === 1 ? 0 : timing)) {
    for (const [phaseCell, phaseWeight] of cellsIn(phase)) {
      product.fill(1);
      for (const tap of waveform.taps[timingCell]) {
        for (const part of waveform.projections[phaseCell]) {
          factor.fill(0);
          for (const projection of part) addCosines(factor, step * tap * projection, 1 / part.length);
          multiplyBy(product, factor);
        }
      }
      addScaled(mean, product, timingWeight * phaseWeight);
    }
  }
  return mean;
}

// A bounded signal has a band-limited psi, which a polynomial through this many nodes follows to about 1e-15.
const TABLE_STEP = 1 / 8;
const NODES = 16;
/** Only a carrier that stands almost alone needs psi past this u, and then a table would cost more than it saves. */
const TABLE_END = 64;

/** The barycentric weights of evenly spaced nodes: binomial coefficients, of alternating sign. */
const NODE_WEIGHTS = new Float64Array(NODES).fill(1);
for (let node = 1; node < NODES; node++) NODE_WEIGHTS[node] = (-NODE_WEIGHTS[node - 1] * (NODES - node)) / node;

/** A table starts this many nodes before u = 0, so that every place has nodes on both sides. */
const LEAD = NODES / 2 - 1;

/** Lagrange's weights for the table's places 0, stride, 2 stride and so on. */
function lagrangeWeights(stride: number, count: number): Float64Array {
  const weights = new Float64Array(count * NODES);
  for (let n = 0; n < count; n++) {
    const offset = n * stride - Math.floor(n * stride) + LEAD;
    let sum = 0;
    for (let node = 0; node < NODES; node++) {
      // On a node, that node takes all the weight.
      weights[n * NODES + node] = NODE_WEIGHTS[node] / (offset - node || 1e-100);
      sum += weights[n * NODES + node];
    }
    const scale = 1 / sum;
    for (let node = 0; node < NODES; node++) weights[n * NODES + node] *= scale;
  }
  return weights;
}

/** The innermost loop of a usual plan, so it takes four nodes at a time. */
function interpolate(table: Float64Array, weights: Float64Array, stride: number, values: Float64Array): void {
  for (let n = 0, at = 0; n < values.length; n++) {
    let sum = 0;
    for (let node = (n * stride) | 0, end = at + NODES; at < end; at += 4, node += 4) {
      const two = weights[at] * table[node] + weights[at + 1] * table[node + 1];
      sum += two + (weights[at + 2] * table[node + 2] + weights[at + 3] * table[node + 3]);
    }
    values[n] = sum;
  }
}

const tablesOf = new WeakMap<Waveform, Float64Array[]>();

const placeOf = (timing: number, phase: number): number => timing * (ANY_CELL + 1) + phase;

export const CELL_PAIRS: number = (ANY_CELL + 1) ** 2;

/** Tables are made when first needed, and made again, longer, when a plan reaches past their end. */
function tableOf(waveform: Waveform, timing: number, phase: number, length: number): Float64Array {
  const tables = tablesOf.get(waveform) ?? [];
  tablesOf.set(waveform, tables);
  const place = placeOf(timing, phase);
  if ((tables[place]?.length ?? 0) < length) {
    const values = compute(waveform, timing, phase, TABLE_STEP, 2 ** Math.ceil(Math.log2(length)));
    // psi is even.
    tables[place] = new Float64Array(LEAD + values.length);
    tables[place].set(values.slice(1, LEAD + 1).reverse());
    tables[place].set(values, LEAD);
  }
  return tables[place];
}

type Writer = (timing: number, phase: number, address: number) => void;

/** Has each pair of cells written once, to room for as many pairs as may be asked for. */
function remembered(space: Workspace, pairs: number, write: Writer): Characteristic {
  const known = new Array<number | undefined>(CELL_PAIRS);
  let next = space.take(pairs);
  function written(timing: number, phase: number): number {
    const address = next;
    next += space.seriesBytes;
    write(timing, phase, address);
    return address;
  }
  return (timing, phase) => {
    const place = placeOf(timing, phase);
    known[place] ??= written(timing, phase);
    return known[place];
  };
}

/** That of the sum of carriers that are always in the same cells. */
export function characteristicOfSum(members: readonly Characteristic[], space: Workspace): Characteristic {
  if (members.length === 1) return members[0];
  const factors = space.takeList(members.length);
  return remembered(space, CELL_PAIRS, (timing, phase, address) => {
    for (let at = 0; at < members.length; at++) factors[at] = members[at](timing, phase);
    space.termsAt(address).fill(0);
    space.addProduct(address, factors, 0, factors.length, 1);
  });
}

export function characteristicOf(waveform: Waveform, step: number, space: Workspace, pairs: number): Characteristic {
  const { count } = space;
  const stride = step / TABLE_STEP;
  const weights = step * count <= TABLE_END ? lagrangeWeights(stride, count) : undefined;
  return remembered(space, pairs, (timing, phase, address) => {
    const terms = space.termsAt(address);
    if (weights) interpolate(tableOf(waveform, timing, phase, stride * count + NODES), weights, stride, terms);
    else terms.set(compute(waveform, timing, phase, step, count));
  });
}
