/**
 * A step as the graph of its forward pass. The backward pass walks the same graph the other way, and the update
 * happens at its weights, so each of their ops is filed under a node of it.
 */
import type { InspectedOp, Inspection, Value } from '../inspection.ts';

export interface GraphNode {
  readonly value: Value;
  /** What computes it. An input has none. */
  readonly op?: InspectedOp;
  readonly layer: string;
  /** The ops that add up its gradient. The last holds the total. */
  readonly gradients: readonly InspectedOp[];
  /** The optimiser's ops for it, if it is a weight. */
  readonly updates: readonly InspectedOp[];
}

/** The name of the node that an op is filed under. Some of the update, such as counting steps, has none. */
export function nodeOfOp({ phase, name, carries, layer }: InspectedOp): string | undefined {
  if (phase !== 'update') return phase === 'forward' ? name : carries?.to;
  return /^optimizer\/(.*)/s.exec(layer)?.[1].replaceAll('/', '.');
}

export function graphOf({ inputs, ops }: Inspection): GraphNode[] {
  const filed = new Map<string | undefined, InspectedOp[]>();
  for (const op of ops) filed.set(nodeOfOp(op), [...(filed.get(nodeOfOp(op)) ?? []), op]);
  function nodeFor(value: Value, layer: string, op?: InspectedOp): GraphNode {
    const [gradients, updates] = ['backward', 'update'].map((wanted) =>
      (filed.get(value.name) ?? []).filter(({ phase }) => phase === wanted),
    );
    return { value, op, layer, gradients, updates };
  }

  const forward = ops.filter(({ phase }) => phase === 'forward');
  const layersReading = new Map(forward.flatMap((op) => op.inputs.map((name) => [name, op.layer])));
  const read = inputs.flatMap((input) => {
    const layer = layersReading.get(input.name);
    if (layer === undefined) return [];
    // A layer's own weights are drawn inside it.
    return nodeFor(input, input.name.startsWith(`${layer.replaceAll('/', '.')}.`) ? layer : '');
  });
  return [...read, ...forward.map((op) => nodeFor(op, op.layer, op))];
}
