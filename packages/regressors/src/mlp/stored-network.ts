// A network from a file is a program. The compiler trusts its ops, so they are checked before it sees them.
import { InputError } from '@radiograd/core';
import {
  type Node,
  nodesOf,
  placeholder,
  restoreFunction,
  type StoredFunction,
  sameShape,
  scalarRules,
  sizeOf,
  trace,
} from '@radiograd/tensor';
import { z } from 'zod';

const MOST_AXES = 32;
/** The lowest and the highest block that is predicted at once, except by a network that is small in a higher one. */
const TRIAL_ROWS = [1, 1024];
/**
 * The steps of a dense network compute under 16 numbers a row for each stored one. A program that computes far more
 * would let a small file take gigabytes.
 */
const NUMBERS_PER_STORED = 64;
const SPARE_NUMBERS = 2 ** 15;
const TOO_LARGE = 'its network computes far more numbers than it has weights';

const place = z.int().min(0);
const length = z.union([place, z.strictObject({ perRow: z.int().min(1) })]);
const shape = z.array(length).max(MOST_AXES);
const axes = z.array(place).max(MOST_AXES);

const op = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('map'), name: z.enum(Object.keys(scalarRules)) }),
  z.strictObject({ kind: z.literal('reduce'), name: z.enum(['sum', 'max']), axes }),
  z.strictObject({ kind: z.literal(['matmul', 'gather']) }),
  z.strictObject({ kind: z.literal(['reshape', 'broadcast', 'random']), shape }),
  z.strictObject({ kind: z.literal('transpose'), order: axes }),
  z.strictObject({ kind: z.literal('slice'), axis: place, start: length, end: length }),
  z.strictObject({ kind: z.literal('concat'), axis: place }),
  z.strictObject({ kind: z.literal('scatterAdd'), rows: length }),
]);

function takes(operation: z.output<typeof op>, inputs: number): boolean {
  if (operation.kind === 'concat') return inputs > 0;
  if (operation.kind === 'map') return inputs === Reflect.get(scalarRules, operation.name).gradients.length;
  return inputs === (['matmul', 'gather', 'scatterAdd', 'random'].includes(operation.kind) ? 2 : 1);
}

const step = z.union([
  z
    .strictObject({ op, inputs: z.array(place), layer: z.string() })
    .refine(({ op, inputs }) => takes(op, inputs.length)),
  z.strictObject({ array: z.string(), shape: axes }),
  z.strictObject({ argument: z.literal(true) }),
]);

export const storedGraph: z.ZodType = z.object({ version: z.literal(1), steps: z.array(step).min(1) });

const numbersIn = (nodes: readonly Node[]): number => nodes.reduce((sum, node) => sum + sizeOf(node.shape), 0);

/** Tracing computes nothing, but each op checks its shapes. The last node is the output. */
function nodesFor(network: StoredFunction, inputShape: readonly number[]): Node[] {
  try {
    return nodesOf(trace(restoreFunction(network), placeholder(inputShape)).program);
  } catch (cause) {
    throw new InputError('the steps of its network do not fit together', { cause });
  }
}

/** For a graph that `storedGraph` accepts. Throws an `InputError` that holds just the cause. */
export function checkNetwork(network: StoredFunction, features: number, targets: number): void {
  const weights = network.graph.steps.flatMap((step) => ('array' in step ? [network.arrays[step.array]] : []));
  if (!weights.every((values) => values instanceof Float32Array || values instanceof Float64Array)) {
    throw new InputError('its network lacks a tensor of weights');
  }
  const stored = [...new Set(weights)].reduce((sum, { length }) => sum + length, features);
  const mostPerRow = SPARE_NUMBERS + NUMBERS_PER_STORED * stored;
  // Each use of a tensor is a copy of it.
  if (weights.reduce((sum, { length }) => sum + length, 0) > mostPerRow) throw new InputError(TOO_LARGE);
  for (const rows of TRIAL_ROWS) {
    const nodes = nodesFor(network, [rows, features]);
    if (numbersIn(nodes) > rows * mostPerRow) throw new InputError(TOO_LARGE);
    if (!sameShape(nodes[nodes.length - 1].shape, [rows, targets])) {
      throw new InputError('its network does not give one number for each target');
    }
  }
}
