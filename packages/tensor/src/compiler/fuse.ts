/** Decides which nodes are computed together in one pass, and which values must reach memory. */
import { inOrder, type Node, nodesOf, type Program } from '../program.ts';
import { type Shape, sameShape } from '../shape.ts';
import { isAlias, isView, viewOf } from './view.ts';

/** The nodes of one kernel. */
export interface Group {
  /** What it computes, each node after its inputs. Any other input is read from memory. */
  readonly members: readonly Node[];
  /** The members whose values it writes. */
  readonly stored: Node[];
}

/** Ops that can be computed at one place in a loop. A product can, given operands in memory. */
const POINTWISE = new Set(['map', 'matmul', 'random']);

/** Operations that cost less to do again than to store and load. */
const CHEAP = new Set(['copy', 'add', 'sub', 'mul', 'maximum', 'abs', 'less', 'equal', 'where']);

/** A longer kernel saves no time worth having, and a back end may be unable to compile it. */
const MOST_MEMBERS = 100;

/** The shape that is looped over to compute a node. */
export const domainOf = ({ op, inputs, shape }: Node): Shape => (op.kind === 'reduce' ? inputs[0].shape : shape);

/** The inputs that can be computed in a node's own loop, with no trip through memory. */
function fusableInputs(node: Node): Node[] {
  const { op, inputs } = node;
  // A loop's innermost axis is the last but one, so only a reduction along it can follow other work.
  const fuses = op.kind === 'map' || (op.kind === 'reduce' && op.axes.includes(node.shape.length - 2));
  return fuses ? inputs.filter((x) => POINTWISE.has(x.op.kind) && sameShape(x.shape, domainOf(node))) : [];
}

function isCheapToRepeat({ op, inputs, shape }: Node): boolean {
  const fullSize = new Set(inputs.filter((input) => sameShape(input.shape, shape)));
  return op.kind === 'map' && CHEAP.has(op.name) && fullSize.size <= 1;
}

/**
 * The nodes that must be in memory, in waves: a node's wave is the number of trips through memory that
 * lie before it.
 */
function wavesOf(program: Program): Node[][] {
  const waveOf = new Map<Node, number>();
  const stored = new Set(program.outputs);
  for (const node of nodesOf(program)) {
    if (node.inputs.length === 0 || isView(node) || isAlias(node)) continue;
    const fusable = fusableInputs(node);
    let wave = 0;
    for (const input of node.inputs) {
      const { buffer } = viewOf(input);
      const trips = fusable.includes(input) ? 0 : 1;
      if (trips) stored.add(buffer);
      wave = Math.max(wave, (waveOf.get(buffer) ?? -1) + trips);
    }
    waveOf.set(node, wave);
  }
  const waves: Node[][] = [];
  for (const [node, wave] of waveOf) {
    waves[wave] ??= [];
    if (stored.has(node)) waves[wave].push(node);
  }
  return waves;
}

/** Splits items into sets, such that items which touch a common thing are in the same set. Order is kept. */
export function connectedSets<Item>(items: readonly Item[], touches: (item: Item) => readonly object[]): Item[][] {
  const parent = items.map((_, index) => index);
  function root(start: number): number {
    let index = start;
    while (parent[index] !== index) index = parent[index];
    parent[start] = index;
    return index;
  }
  const firstToTouch = new Map<object, number>();
  items.forEach((item, index) => {
    for (const thing of touches(item)) {
      parent[root(index)] = root(firstToTouch.get(thing) ?? index);
      if (!firstToTouch.has(thing)) firstToTouch.set(thing, index);
    }
  });
  const sets = new Map<number, Item[]>(items.map((_, index) => [root(index), []]));
  for (const [index, item] of items.entries()) sets.get(root(index))?.push(item);
  return [...sets.values()];
}

/** One loop reduces along one set of axes, so reductions along other axes follow in loops of their own. */
function splitByAxes(nodes: readonly Node[]): Node[][] {
  const axesKey = ({ op }: Node): string | undefined => (op.kind === 'reduce' ? op.axes.join() : undefined);
  const [first, ...others] = new Set(nodes.flatMap((node) => axesKey(node) ?? []));
  return [first, ...others].map((key) => nodes.filter((node) => (axesKey(node) ?? first) === key));
}

/** Cuts a group that is too long into several. Each stores what a later one reads. */
function splitByLength({ members, stored }: Group): Group[] {
  const pieceAt = (place: number): number => Math.floor(place / MOST_MEMBERS);
  const lastRead = new Map(members.flatMap(({ inputs }, place) => inputs.map((input) => [input, pieceAt(place)])));
  const wanted = new Set(stored);
  return Array.from({ length: Math.ceil(members.length / MOST_MEMBERS) }, (_, piece) => {
    const own = members.slice(piece * MOST_MEMBERS, (piece + 1) * MOST_MEMBERS);
    return { members: own, stored: own.filter((node) => wanted.has(node) || (lastRead.get(node) ?? 0) > piece) };
  });
}

/**
 * Groups the stored nodes of a wave that share any work. Every other node is computed by the first group
 * that needs it. A later group repeats it if that is cheap, and otherwise has the first group store it.
 */
export function fuse(program: Program): Group[] {
  const groups: Group[] = [];
  const firstGroup = new Map<Node, Group>();
  const inMemory = new Set<Node>();
  const isLoaded = (node: Node): boolean => inMemory.has(node) || (firstGroup.has(node) && !isCheapToRepeat(node));
  const workFor = (roots: readonly Node[]): Node[] =>
    inOrder(roots, (node) => (isLoaded(node) ? [] : fusableInputs(node)));

  for (const wave of wavesOf(program)) {
    for (const stored of connectedSets(wave, (node) => workFor([node])).flatMap(splitByAxes)) {
      const work = workFor(stored);
      const members = work.filter((node) => !isLoaded(node));
      for (const node of work.filter(isLoaded)) {
        if (!inMemory.has(node)) firstGroup.get(node)?.stored.push(node);
        inMemory.add(node);
      }
      for (const group of splitByLength({ members, stored })) {
        for (const node of group.members) if (!firstGroup.has(node)) firstGroup.set(node, group);
        for (const node of group.stored) inMemory.add(node);
        groups.push(group);
      }
    }
  }
  return groups;
}
