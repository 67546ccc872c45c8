/** Traces a function as `jit` does, and notes its ops as they were written and each use of a gradient rule. */
import { type Node, type Program, type Tree, trace } from '@radiograd/tensor';
import { nodeOf, recording, type TapeEntry, withRecording } from '@radiograd/tensor/internals';

export type Entry = Omit<TapeEntry, 'layer'>;

export interface Observed {
  readonly entry: Entry;
  readonly layer: string;
  /** Set if this is not the op itself but one use of its gradient rule, for input number `which`. */
  readonly use?: { readonly which: number };
  node: Node;
}

export function observe<Input extends Tree, Output extends Tree>(
  fn: (input: Input) => Output,
  example: Input,
): { program: Program; result: Output; observed: Observed[] } {
  const observed: Observed[] = [];
  // After a rule has run, `grad` sums its result over broadcast axes and adds earlier shares. That is part of the use.
  let unfinished: Observed | undefined;

  function onOp(entry: Entry): Entry {
    const { layer, op: enclosingOp, isGradient } = recording();
    if (!enclosingOp) observed.push({ entry, layer, node: nodeOf(entry.output) });
    else if (isGradient && unfinished) unfinished.node = nodeOf(entry.output);
    return {
      ...entry,
      gradient(call, which) {
        unfinished = undefined;
        const share = entry.gradient(call, which);
        unfinished = share && { entry, layer, use: { which }, node: nodeOf(share) };
        if (unfinished) observed.push(unfinished);
        return share;
      },
    };
  }

  return { ...withRecording({ observe: onOp }, () => trace(fn, example)), observed };
}
