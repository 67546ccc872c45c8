/** Writes down traced nodes, and gradient rules by tracing them. */
import { type Node, placeholder, sameShape } from '@radiograd/tensor';
import { inOrder, nodeOf, numberOf, type Op, withRecording } from '@radiograd/tensor/internals';
import { type Term, whole, writeOp } from './notation.ts';
import type { Entry } from './observe.ts';

/** A node's name, if it has one. */
export type NameOf = (node: Node) => string | undefined;

export interface Formula {
  readonly text: string;
  /** The names that it uses. */
  readonly inputs: readonly string[];
  /** The nodes that it spells out. */
  readonly nodes: readonly Node[];
}

/** A float32 holds about this many, so 0.9 is not written as 0.89999998. */
const DIGITS = 6;

/** `left` and then the node's value, spelled out as far back as nodes with names. A part used twice gets a line. */
export function formulaOf(left: string, root: Node, nameOf: NameOf): Formula {
  const reached = inOrder([root], (node) => (nameOf(node) === undefined ? node.inputs : []));
  const nodes = reached.filter((node) => nameOf(node) === undefined && node.inputs.length > 0);
  const reads = nodes.flatMap((node) => node.inputs);

  const lines: string[] = [];
  const terms = new Map<Node, Term>();
  const termOf = (node: Node): Term =>
    terms.get(node) ?? whole(nameOf(node) ?? String(Number(numberOf(node)?.toPrecision(DIGITS))));
  for (const node of nodes) {
    const term = writeOp(node.op as Op, node.inputs.map(termOf));
    const isShared = reads.indexOf(node) !== reads.lastIndexOf(node);
    if (isShared) lines.push(`t${lines.length + 1} = ${term.text}`);
    terms.set(node, isShared ? whole(`t${lines.length}`) : term);
  }
  lines.push(`${left} ${termOf(root).text}`);
  return { text: lines.join('\n'), inputs: [...new Set(reached.flatMap((node) => nameOf(node) ?? []))], nodes };
}

export const gradientName = (name: string): string => `∂${name}`;

/** What an op's own gradient rule does for each input that has a name. `name` is its output's. */
export function gradientRulesOf(
  { inputs, output, gradient }: Entry,
  name: string,
  inputNames: readonly (string | undefined)[],
  nameOf: NameOf,
): string[] {
  const upstream = placeholder(output.shape);
  const withUpstream: NameOf = (node) => (node === nodeOf(upstream) ? gradientName(name) : nameOf(node));
  return inputs.flatMap((input, which) => {
    const inputName = inputNames[which];
    if (inputName === undefined) return [];
    const share = withRecording({ tracing: true }, () => gradient({ inputs, output, upstream }, which));
    if (!share) return `no gradient reaches ${inputName}`;
    const { text } = formulaOf(`${gradientName(inputName)} +=`, nodeOf(share), withUpstream);
    return sameShape(share.shape, input.shape) ? text : `${text}, summed over the axes that it was repeated along`;
  });
}
