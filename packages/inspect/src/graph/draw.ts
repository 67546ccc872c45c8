/** A step's graph as a file. Each node lists its value, its gradient and its update, with their kernels. */
import { escapeMarkup } from '@radiograd/report/markup';
import type { InspectedOp, Inspection, Phase } from '../inspection.ts';
import { fateLabel, kernelList, shapeText } from '../words.ts';
import { layOut } from './layout.ts';
import { type GraphNode, graphOf } from './nodes.ts';

interface Line {
  readonly phase: Phase;
  readonly text: string;
  /** The numbers of the ops that it stands for. */
  readonly ops: readonly number[];
}

const COLOURS: Record<Phase, string> = { forward: '#1c2430', backward: '#b3400c', update: '#146c43' };
const FONT_SIZE = 12;
const CHARACTER_WIDTH = 0.61 * FONT_SIZE;
const LINE_HEIGHT = 17;
const PADDING = 8;

function linesOf({ value, op, gradients, updates }: GraphNode): Line[] {
  const formulaLines = (each: InspectedOp, shape = ''): Line[] =>
    `${each.formula} | ${shape}${fateLabel(each)}`
      .split('\n')
      .map((text) => ({ phase: each.phase, text, ops: [each.number] }));
  const shape = shapeText(value.shape);
  const input: Line = { phase: 'forward', text: `${value.name} | ${shape}`, ops: [] };
  const lines = [...(op ? formulaLines(op, `${shape} | `) : [input]), ...gradients.flatMap((x) => formulaLines(x))];
  if (updates.length === 0) return lines;
  const ops = updates.map(({ number }) => number);
  const kernels = [...new Set(updates.flatMap((update) => update.kernels))].sort((a, b) => a - b);
  return [...lines, { phase: 'update', text: `update: ops ${ops[0]} to ${ops.at(-1)} | ${kernelList(kernels)}`, ops }];
}

const isMarked = (lines: readonly Line[], marked: readonly number[]): boolean =>
  lines.some(({ ops }) => ops.some((number) => marked.includes(number)));

/** `marked` are the numbers of ops to pick out, such as those of one kernel. */
export function drawSvg(inspection: Inspection, marked: readonly number[] = []): string {
  const nodes = graphOf(inspection);
  const { width, height, boxes, layers, edges } = layOut(nodes, (node) => ({
    width: Math.max(...linesOf(node).map(({ text }) => text.length)) * CHARACTER_WIDTH + 2 * PADDING,
    height: linesOf(node).length * LINE_HEIGHT + PADDING,
  }));
  const rectangle = (box: (typeof boxes)[number], fill: string, stroke: string): string =>
    `<rect x="${box.x}" y="${box.y}" width="${box.width}" height="${box.height}" rx="6" fill="${fill}" stroke="${stroke}"/>`;
  const label = (x: number, y: number, text: string, attributes: string): string =>
    `<text x="${x + PADDING}" y="${y}" ${attributes}>${escapeMarkup(text)}</text>`;

  const drawnNodes = nodes.flatMap((node, index) => {
    const [box, lines] = [boxes[index], linesOf(node)];
    const fill = isMarked(lines, marked) ? '#fff3bf' : node.op ? '#fff' : '#e3edfb';
    const texts = lines.map((line, row) => {
      const weight = isMarked([line], marked) ? 'bold' : 'normal';
      const attributes = `fill="${COLOURS[line.phase]}" font-weight="${weight}"`;
      return label(box.x, box.y + (row + 1) * LINE_HEIGHT, line.text, attributes);
    });
    return [rectangle(box, fill, '#9aa5b5'), ...texts];
  });
  return `${[
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`,
    `  font-family="ui-monospace, Menlo, Consolas, monospace" font-size="${FONT_SIZE}" role="img">`,
    '<title>One training step: values in black, gradients in orange and updates in green</title>',
    '<marker id="arrow" viewBox="0 0 6 6" refX="6" refY="3" markerWidth="6" markerHeight="6" orient="auto">',
    '<path d="M0,0L6,3L0,6z" fill="#66728a"/></marker>',
    '<rect width="100%" height="100%" fill="#fff"/>',
    ...layers.map((box) => rectangle(box, '#f4f6f9', '#dde2ea')),
    ...edges.map(({ path }) => `<path d="${path}" fill="none" stroke="#66728a" marker-end="url(#arrow)"/>`),
    ...layers.map(({ x, y, name }) => label(x, y + FONT_SIZE + 1, name, 'fill="#55607a" font-weight="bold"')),
    ...drawnNodes,
    '</svg>',
  ].join('\n')}\n`;
}

/** The same graph for Graphviz. */
export function drawDot(inspection: Inspection, marked: readonly number[] = []): string {
  const escaped = (text: string): string => text.replace(/["\\]/g, '\\$&');
  const nodes = graphOf(inspection);
  const statements = nodes.flatMap((node) => {
    const [id, lines] = [`"${escaped(node.value.name)}"`, linesOf(node)];
    const label = lines.map(({ text }) => `${escaped(text)}\\l`).join('');
    const declaration = `${id} [label="${label}"${isMarked(lines, marked) ? ', style=filled' : ''}];`;
    const layer = escaped(node.layer);
    return [
      layer ? `subgraph "cluster ${layer}" { label="${layer}"; ${declaration} }` : declaration,
      ...(node.op?.inputs ?? []).map((name) => `"${escaped(name)}" -> ${id};`),
    ];
  });
  return `digraph step {\n  ${['node [shape=box, fontname=monospace];', ...statements].join('\n  ')}\n}\n`;
}
