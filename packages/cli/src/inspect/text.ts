/** An inspected step, one of its ops or one of its kernels, for the terminal. */
import type { InspectedKernel, InspectedOp, Inspection, Value } from '@radiograd/inspect';
import {
  fateLabel,
  fateSentence,
  kernelSummary,
  opTitle,
  PHASE_TITLES,
  shapeText,
  timeText,
} from '@radiograd/inspect/words';
import { formatCell, renderTerminal } from '@radiograd/report';

const WIDTH = 150;

const headed = (...headings: string[]): { heading: string }[] => headings.map((heading) => ({ heading }));
const numberText = (value: number): string => formatCell(value, { heading: '' });
const indented = (text: string): string => text.replace(/^/gm, '  ');

function opsTable(title: string, ops: readonly InspectedOp[]): string {
  const rows = ops.map((op) => [
    op.number,
    op.layer,
    op.formula.replaceAll('\n', '; ') + op.results.map((result) => ` → ${result}`).join(''),
    shapeText(op.shape),
    op.least,
    op.most,
    fateLabel(op),
  ]);
  const columns = headed('Op', 'Layer', 'Formula', 'Shape', 'Least', 'Most', 'Compiled to');
  return renderTerminal({ title, columns, rows }, WIDTH);
}

/** Runs of numbers as ranges: 1-4, 9. */
function rangesText(numbers: readonly number[]): string {
  const ends = numbers.filter((number) => !numbers.includes(number + 1));
  const starts = numbers.filter((number) => !numbers.includes(number - 1));
  return starts.map((start, index) => (start === ends[index] ? start : `${start}-${ends[index]}`)).join(', ');
}

export function describeStep({ ops, kernels, seconds }: Inspection): string {
  const phases = Object.entries(PHASE_TITLES).map(([phase, title]) =>
    opsTable(
      title,
      ops.filter((op) => op.phase === phase),
    ),
  );
  const rows = kernels.map((kernel) => [
    kernel.number,
    `${kernel.form} ${shapeText(kernel.shape)}`,
    rangesText(kernel.ops),
    kernel.writes.join(', '),
    timeText(kernel.seconds),
  ]);
  const notes = [
    `${ops.length} ops compile to ${kernels.length} kernels. The step takes ${timeText(seconds)} in WebAssembly on one thread.`,
    'See the numbers and gradient rule of an op with --op N, and the code of a kernel with --kernel N.',
  ];
  const columns = headed('Kernel', 'Form', 'Ops', 'Writes', 'Time');
  return [...phases, renderTerminal({ title: 'Kernels', columns, rows, notes }, WIDTH)].join('\n');
}

function matrixText({ name, shape, corner }: Value): string {
  const cells = corner.map((row) => row.map(numberText));
  const width = Math.max(...cells.flat().map((cell) => cell.length));
  const isCut = cells.flat().length < shape.reduce((size, length) => size * length, 1);
  const cut = isCut ? `, of which the first ${corner.length}×${corner[0].length}` : '';
  const rows = cells.map((row) => row.map((cell) => cell.padStart(width)).join('  '));
  return `${name} (${shapeText(shape)}${cut})\n${indented(rows.join('\n'))}`;
}

const kernelLine = (kernel: InspectedKernel): string =>
  `Kernel ${kernel.number}: ${kernelSummary(kernel)} It takes ${timeText(kernel.seconds)}.`;

export function describeOp(op: InspectedOp, inputs: readonly Value[], kernels: readonly InspectedKernel[]): string {
  const heading = `Op ${op.number}, ${op.phase}: ${opTitle(op)}${op.layer && ` in ${op.layer}`}`;
  const paragraphs = [
    [heading, ...(op.meaning ? [op.meaning] : [])].join('\n'),
    indented(op.formula),
    ...(op.gradientRules.length > 0 ? [`Gradient rule\n${indented(op.gradientRules.join('\n'))}`] : []),
    ...[...inputs, op].map(matrixText),
    [fateSentence(op), ...kernels.map(kernelLine)].join('\n'),
  ];
  return `${paragraphs.join('\n\n')}\n`;
}

export function describeKernel({ ops }: Inspection, kernel: InspectedKernel, code: 'wasm' | 'wgsl'): string {
  const own = kernel.ops.map((number) => ops[number - 1]);
  const traffic = `Reads:  ${kernel.reads.join(', ')}\nWrites: ${kernel.writes.join(', ')}\n`;
  return [opsTable(kernelLine(kernel), own), traffic, `${kernel[code]}\n`].join('\n');
}
