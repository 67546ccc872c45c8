import { Graph, layout } from '@dagrejs/dagre';
import { InputError } from '@radiograd/core';
import type { GraphNode } from './nodes.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** `x` and `y` are its top left corner. */
export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

export interface Layout extends Size {
  /** One for each node, in order. */
  readonly boxes: readonly Box[];
  /** A band for each run of ops in one layer. */
  readonly layers: readonly (Box & { readonly name: string })[];
  /** From an input to the op that reads it, each with an SVG path. */
  readonly edges: readonly { readonly from: string; readonly to: string; readonly path: string }[];
}

/** A larger graph takes long to lay out, and nobody could read it. */
const MOST_NODES = 600;
const MARGIN = 10;
/** Above a layer's first op there is room for its name, and beside that for the op's weights. */
const HEADING = { width: 1, height: 10 };
const BAND_PADDING = 5;

/** A curve that is pulled towards each inner point. */
function curveThrough(points: readonly { x: number; y: number }[]): string {
  const at = (x: number, y: number): string => `${x.toFixed(1)},${y.toFixed(1)}`;
  const curves = points.slice(1, -1).map(({ x, y }, index) => {
    const next = points[index + 2];
    const isLast = index + 3 === points.length;
    return `Q${at(x, y)} ${isLast ? at(next.x, next.y) : at((x + next.x) / 2, (y + next.y) / 2)}`;
  });
  return `M${at(points[0].x, points[0].y)}${curves.join('')}`;
}

/** The first op's first input and then the ops, cut wherever the layer changes. */
function runsOf(nodes: readonly GraphNode[]): GraphNode[][] {
  const ops = nodes.filter(({ op }) => op);
  const start = nodes.filter(({ value }) => value.name === ops[0]?.op?.inputs[0]);
  const runs: GraphNode[][] = [];
  for (const node of [...start, ...ops]) {
    if (runs.at(-1)?.[0].layer !== node.layer) runs.push([]);
    runs[runs.length - 1].push(node);
  }
  return runs;
}

/** Puts the ops one below another, in the order that they run. Other inputs, and edges that skip ops, go beside them. */
export function layOut(nodes: readonly GraphNode[], sizeOf: (node: GraphNode) => Size): Layout {
  if (nodes.length > MOST_NODES) {
    throw new InputError(`This graph has ${nodes.length} nodes, and ${MOST_NODES} can be drawn. Use fewer layers.`);
  }
  const graph = new Graph();
  graph.setGraph({ align: 'UL', nodesep: 12, edgesep: 8, ranksep: 13, marginx: MARGIN, marginy: MARGIN });
  const idOf = (name: string): string => `value ${name}`;
  const runs = runsOf(nodes);
  const column = runs.flatMap((run, index) => [
    ...(run[0].layer ? [`heading ${index}`] : []),
    ...run.map(({ value }) => idOf(value.name)),
  ]);
  // What is added first lies furthest left, since the layout is told not to reorder.
  for (const id of column) graph.setNode(id, { ...HEADING });
  for (const node of nodes) graph.setNode(idOf(node.value.name), { ...sizeOf(node) });
  for (let place = 1; place < column.length; place++) graph.setEdge(column[place - 1], column[place], {});

  const above = new Map(runs.flat().map((node, place, all) => [node, all[place - 1]?.value.name]));
  const edges = nodes.flatMap((node) =>
    (node.op?.inputs ?? [])
      .filter((from) => graph.hasNode(idOf(from)))
      .map((from) => ({ from, to: node.value.name, isStraight: from === above.get(node) })),
  );
  for (const { from, to, isStraight } of edges) if (!isStraight) graph.setEdge(idOf(from), idOf(to), {});
  layout(graph, { disableOptimalOrderHeuristic: true });

  function boxOf(name: string): Box {
    const { x, y, width, height } = graph.node(idOf(name));
    return { x: x - width / 2, y: y - height / 2, width, height };
  }
  function straightPath(from: Box, to: Box): string {
    return `M${from.x + from.width / 2},${from.y + from.height}L${to.x + to.width / 2},${to.y}`;
  }
  const { width, height } = graph.graph();
  const boxes = nodes.map(({ value }) => boxOf(value.name));
  const layers = runs.flatMap((run, index) => {
    if (!run[0].layer) return [];
    const [middle, last] = [graph.node(`heading ${index}`).y, boxOf(run[run.length - 1].value.name)];
    const beside = boxes.filter((box) => box.y < middle && middle < box.y + box.height);
    const y = Math.min(middle - HEADING.height / 2, ...beside.map((box) => box.y)) - BAND_PADDING;
    const x = MARGIN - BAND_PADDING;
    return { name: run[0].layer, x, y, width: width - 2 * x, height: last.y + last.height + BAND_PADDING - y };
  });
  return {
    width,
    height,
    boxes,
    layers,
    edges: edges.map(({ from, to, isStraight }) => ({
      from,
      to,
      path: isStraight ? straightPath(boxOf(from), boxOf(to)) : curveThrough(graph.edge(idOf(from), idOf(to)).points),
    })),
  };
}
