/**
 * Follows ops through the compiler. Its passes make new nodes, but each keeps the origin of the node that it was made
 * from, and `simplify` can be asked what it puts in any node's place.
 */
import { type Node, nodesOf, type Origin, type Program } from '@radiograd/tensor';
import { viewOf } from '@radiograd/tensor/compiler';
import { simplify } from '@radiograd/tensor/internals';
import type { Folding } from './inspection.ts';
import { keyOf, type ListedOp, type Named } from './list-ops.ts';

export interface Followed {
  /** The op that a piece of a kernel came from. Of ops that were merged, it is the earliest. */
  opFrom(origin: Origin): ListedOp | undefined;
  /** What a kernel's buffer holds. */
  bufferName(buffer: Node): string | undefined;
  /** The reason, for an op that no kernel computes. */
  foldingOf(op: ListedOp): Folding;
}

export function follow(program: Program, inputs: readonly Named[], ops: readonly ListedOp[]): Followed {
  const asked = ops.flatMap(({ node, nodes }) => [...nodes, node]);
  // The program's own outputs come first, so that of two duplicates the same one is kept as when it is compiled.
  const { outputs } = simplify({ ...program, outputs: [...program.outputs, ...asked] });
  const replacements = new Map(asked.map((node, index) => [node, outputs[program.outputs.length + index]]));
  const replaced = (node: Node): Node => replacements.get(node) as Node;

  const owners = new Map<Origin, ListedOp>();
  for (const op of ops.toReversed()) {
    for (const node of op.nodes.flatMap((own) => [own, replaced(own)])) {
      if (node.inputs.length > 0) owners.set(node.origin, op);
    }
  }
  const inputNames = new Map(inputs.map(({ name, node }) => [keyOf(node), name]));
  const used = new Set(nodesOf(program));

  function bufferName(buffer: Node): string | undefined {
    const owner = owners.get(buffer.origin);
    if (!owner) return inputNames.get(keyOf(buffer));
    const result = replaced(owner.node);
    const isResult = [result, viewOf(result).buffer].some(({ origin }) => origin === buffer.origin);
    return isResult ? owner.name : `part of ${owner.name}`;
  }

  function foldingOf(op: ListedOp): Folding {
    const result = replaced(op.node);
    if (!used.has(op.node)) return { why: 'unused' };
    if (viewOf(result).buffer.op.kind === 'constant') return { why: 'constant' };
    const as = bufferName(result);
    return as === undefined || owners.get(result.origin) === op ? { why: 'view' } : { why: 'same', as };
  }

  return { opFrom: (origin) => owners.get(origin), bufferName, foldingOf };
}
