/** A traced function as plain data, so that it runs again without the code that built it. */
import { InputError } from '@radiograd/core';
import { tensor } from './create.ts';
import type { FloatArray } from './dense.ts';
import type { Op } from './primitives/index.ts';
import { type Node, nodesOf } from './program.ts';
import { labelled } from './recording.ts';
import type { Shape } from './shape.ts';
import { apply, type Tensor } from './tensor.ts';
import { placeholder, trace } from './trace.ts';

const VERSION = 1;

/** A length that grows with the number of rows stands as `{ perRow }`. */
type StoredSetting = string | number | { readonly perRow: number } | readonly StoredSetting[];

/** `inputs` are places in the list of steps. */
type Step =
  | { readonly argument: true }
  | { readonly array: string; readonly shape: Shape }
  | {
      readonly op: { readonly [key: string]: StoredSetting };
      readonly inputs: readonly number[];
      readonly layer: string;
    };

export type StoredGraph = { readonly version: number; readonly steps: readonly Step[] };

export interface StoredFunction {
  /** The last step is the result. */
  readonly graph: StoredGraph;
  readonly arrays: Readonly<Record<string, FloatArray>>;
}

/** The function is traced for both of these row counts. What differs between the two depends on the rows. */
const TRIAL_ROWS = [1009, 1013];

function dependsOnRows(): never {
  throw new InputError('This function cannot be stored: it must treat each row on its own, whatever their number.');
}

function generalize(a: StoredSetting, b: StoredSetting): StoredSetting {
  if (Array.isArray(a) && Array.isArray(b)) return a.map((item, index) => generalize(item, b[index]));
  if (a === b) return a;
  const perRow = Number(a) / TRIAL_ROWS[0];
  return perRow * TRIAL_ROWS[1] === b ? { perRow } : dependsOnRows();
}

function specialize(setting: StoredSetting, rows: number): unknown {
  if (Array.isArray(setting)) return setting.map((item) => specialize(item, rows));
  return typeof setting === 'object' && 'perRow' in setting ? setting.perRow * rows : setting;
}

/** Records a function of a batch of rows. The tensors it closes over are stored, under these names if they have one. */
export function storeFunction(
  fn: (x: Tensor) => Tensor,
  rowShape: Shape,
  named: Readonly<Record<string, Tensor>>,
): StoredFunction {
  const [nodes, twins] = TRIAL_ROWS.map((rows) => nodesOf(trace(fn, placeholder([rows, ...rowShape])).program));
  if (nodes.length !== twins.length) dependsOnRows();
  const places = new Map(nodes.map((node, place) => [node, place]));
  const names = new Map(Object.entries(named).map(([name, { values }]) => [values, name]));
  const arrays = new Map<string, FloatArray>();

  function stepOf({ op, inputs, shape, origin }: Node, place: number): Step {
    const twin = twins[place].op;
    if (op.kind === 'input') return { argument: true };
    if (op.kind === 'constant') {
      const isSame =
        twin.kind === 'constant' && (twin.values === op.values || String(twin.values) === String(op.values));
      if (!isSame) dependsOnRows();
      const array = names.get(op.values) ?? `constant${place}`;
      arrays.set(array, op.values);
      return { array, shape };
    }
    const settings = Object.entries(op).map(([key, value]) => [key, generalize(value, Reflect.get(twin, key))]);
    return {
      op: Object.fromEntries(settings),
      inputs: inputs.map((x) => places.get(x) as number),
      layer: origin.layer,
    };
  }
  return { graph: { version: VERSION, steps: nodes.map(stepOf) }, arrays: Object.fromEntries(arrays) };
}

/** The stored function, as one that takes any number of rows. Each op checks its own shapes as it is replayed. */
export function restoreFunction({ graph, arrays }: StoredFunction): (x: Tensor) => Tensor {
  if (graph.version !== VERSION) {
    throw new InputError(
      `The network is stored in format ${graph.version}, and this radiograd reads ${VERSION}. Upgrade it.`,
    );
  }
  return (x) => {
    const results: Tensor[] = [];
    function replay(step: Step): Tensor {
      if ('argument' in step) return x;
      if ('array' in step) return tensor(arrays[step.array], step.shape);
      const settings = Object.entries(step.op).map(([key, value]) => [key, specialize(value, x.shape[0])]);
      const inputs = step.inputs.map((place) => results[place]);
      return labelled(step.layer, () => apply(Object.fromEntries(settings) as Op, ...inputs));
    }
    try {
      for (const step of graph.steps) results.push(replay(step));
    } catch (cause) {
      throw new InputError(`The stored network is damaged: step ${results.length + 1} cannot be run.`, { cause });
    }
    return results[results.length - 1];
  };
}
