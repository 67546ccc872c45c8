/** Puts what was observed in order, names each value and writes its formula. */
import { type FloatArray, type Node, nodesOf, type Program, type Tensor } from '@radiograd/tensor';
import { inOrder, nodeOf, numberOf, type Op } from '@radiograd/tensor/internals';
import { formulaOf, gradientName, gradientRulesOf, type NameOf } from './formula.ts';
import type { InspectedOp, Numbers, Phase } from './inspection.ts';
import { meaningOf } from './notation.ts';
import type { Observed } from './observe.ts';

export interface Named {
  readonly name: string;
  readonly node: Node;
}

export interface ListedOp extends Omit<InspectedOp, keyof Numbers | 'shape' | 'results' | 'kernels' | 'folded'>, Named {
  /** The nodes that it adds to the program. */
  readonly nodes: readonly Node[];
}

/** `grad` begins by copying what it differentiates. That is bookkeeping, so a copy goes by its original's name. */
const isCopy = ({ op }: Node): boolean => op.kind === 'map' && op.name === 'copy';

/** Each use of a tensor that holds numbers is a node of its own, so a constant is known by its array. */
export function keyOf(node: Node): Node | FloatArray {
  if (isCopy(node)) return keyOf(node.inputs[0]);
  return node.op.kind === 'constant' ? node.op.values : node;
}

/** The program's inputs, and then the tensors that it closes over. Single numbers are written out instead. */
function listInputs(program: Program, observed: readonly Observed[], names: readonly string[]): Named[] {
  const used = nodesOf({ ...program, outputs: observed.map(({ node }) => node) });
  const constants = used.filter((node) => node.op.kind === 'constant' && numberOf(node) === undefined);
  const distinct = [...new Map(constants.map((node) => [keyOf(node), node])).values()];
  return [
    ...program.inputs.map((node, index) => ({ name: names[index], node })),
    ...distinct.map((node, index) => ({ name: `constant${index + 1}`, node })),
  ];
}

/** Nothing in the forward or backward pass needs an op of the update, so those can all go last. */
function inPhases(observed: readonly Observed[]): (Observed & { phase: Phase })[] {
  const roots = observed.flatMap(({ entry, use, node }) => (use ? [node, nodeOf(entry.output)] : []));
  const needed = new Set(inOrder(roots, (node) => node.inputs));
  const phased = observed.map((op) => {
    const isForward = roots.length === 0 || needed.has(op.node);
    return { ...op, phase: (op.use ? 'backward' : isForward ? 'forward' : 'update') as Phase };
  });
  return phased.toSorted((a, b) => Number(a.phase === 'update') - Number(b.phase === 'update'));
}

export function listOps(
  program: Program,
  everything: readonly Observed[],
  inputNames: readonly string[],
): { inputs: Named[]; ops: ListedOp[] } {
  const observed = inPhases(everything.filter(({ entry }) => entry.name !== 'copy'));
  const inputs = listInputs(program, observed, inputNames);

  const taken = new Set<string>();
  function unique(wanted: string): string {
    if (taken.has(wanted)) return unique(`${wanted}′`);
    taken.add(wanted);
    return wanted;
  }
  for (const [index, { name, node }] of inputs.entries()) inputs[index] = { name: unique(name), node };
  const names = new Map(inputs.map(({ name, node }) => [keyOf(node), name]));
  const nameOf: NameOf = (node) => names.get(keyOf(node));
  // Gradients belong to tensors, and two can share a node: an op may change nothing but the gradient.
  const tensorNames = new Map<Tensor, string | undefined>();
  function nameOfTensor(tensor: Tensor): string | undefined {
    if (!tensorNames.has(tensor)) tensorNames.set(tensor, nameOf(nodeOf(tensor)));
    return tensorNames.get(tensor);
  }

  // A value that several ops read gets a share of gradient from each. Only the last total goes by the plain name.
  const targetOf = ({ entry, use }: Observed): Tensor | undefined => use && entry.inputs[use.which];
  const lastShares = new Map(observed.map((op) => [targetOf(op), op]));
  const totals = new Map<Tensor, Named>();

  const ops = observed.map((op, index): ListedOp => {
    const { entry, layer, use, node, phase } = op;
    const number = index + 1;
    const common = { number, phase, layer, op: entry.name, node };
    if (!use) {
      const name = unique(`v${number}`);
      const { text, inputs, nodes } = formulaOf(`${name} =`, node, nameOf);
      const isPrimitive = entry.name === Reflect.get(node.op, 'name') || entry.name === node.op.kind;
      const meaning = isPrimitive ? meaningOf(node.op as Op) : undefined;
      const operands = entry.inputs.map(nameOfTensor);
      names.set(keyOf(node), name);
      tensorNames.set(entry.output, name);
      const gradientRules = gradientRulesOf(entry, name, operands, nameOf);
      return { ...common, name, meaning, inputs, formula: text, gradientRules, nodes };
    }

    const [source, target] = [entry.output, targetOf(op) as Tensor];
    const [from, to] = [source, target].map(nameOfTensor);
    const suffix = lastShares.get(target) === op ? '' : `#${number}`;
    const name = unique(to === undefined ? `v${number}` : gradientName(to) + suffix);
    // A sum passes its gradient on as it is, so one node can be the gradient of several values.
    const gradients = [totals.get(source), totals.get(target)];
    const nearestName: NameOf = (read) => gradients.find((total) => total?.node === read)?.name ?? nameOf(read);
    const { text, inputs, nodes } = formulaOf(`${name} =`, node, nearestName);
    names.set(keyOf(node), name);
    totals.set(target, { name, node });
    const carries = from === undefined || to === undefined ? undefined : { from, to };
    return { ...common, name, inputs, formula: text, gradientRules: [], carries, nodes };
  });
  return { inputs, ops };
}
