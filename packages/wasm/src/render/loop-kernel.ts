import {
  columnsOf,
  type Expression,
  type LoopKernel,
  neutralValue,
  type Product,
  type ReduceName,
} from '@radiograd/tensor/compiler';
import { type Code, countUp, f32x4, i32, ifElse, type Local, scaled } from '../assembler/index.ts';
import { LINE_BYTES, PANEL_COLUMNS, panelsOf, vectorsFor } from '../layout.ts';
import { loadRow, locate, ownView } from './address.ts';
import { type Row, times } from './context.ts';
import { type Frame, smaller } from './frame.ts';
import { BLOCK_BYTES, BLOCK_ROWS, renderProduct } from './product.ts';
import { randomRow, renderKey } from './random.ts';
import { type RowBuilder, rowBuilder, type Value } from './row-builder.ts';
import { scalarRenderers } from './scalar-ops.ts';
import { transposedView, transposePanel } from './transpose.ts';

const COMBINE: Record<ReduceName, (a: Code, b: Code) => Code> = { sum: f32x4.add, max: f32x4.max };

const SHALLOW_DEPTH = 32;
const SHORT_BLOCK_ROWS = 16;

export const productsOf = ({ expressions }: LoopKernel): Product[] =>
  expressions.filter((part) => part.kind === 'product');

/**
 * After a shallow product, such as a small batch's gradient, most of the time goes to the rest of the kernel and its
 * waits for memory. In short blocks, the processor fetches the next rows while it multiplies.
 */
function blockRowsOf(kernel: LoopKernel): number {
  const depth = productsOf(kernel).reduce((sum, product) => sum + product.depth, 0);
  return depth > 0 && depth <= SHALLOW_DEPTH && kernel.reducedAxes.length === 0 ? SHORT_BLOCK_ROWS : BLOCK_ROWS;
}

/** Computes every expression for one row of the panel. `productRow` is that row's address in the first product's block. */
function renderExpressions(
  frame: Frame,
  kernel: LoopKernel,
  row: RowBuilder,
  productRow: Code,
): Map<Expression, Value> {
  const { position } = frame;
  const values = new Map<Expression, Value>();
  function render(part: Expression): Value {
    switch (part.kind) {
      case 'number':
        return part.value;
      case 'map':
        return scalarRenderers[part.name](row, ...part.operands.map((operand) => values.get(operand) as Value));
      case 'product':
        return row.load(productRow, productsOf(kernel).indexOf(part) * BLOCK_BYTES);
      case 'random': {
        const key = frame.newLocal('i32');
        frame.prologue.push(renderKey(frame, [part.seed, part.counter], key));
        return randomRow(frame, row, key, position);
      }
      case 'load':
        return loadRow(frame, row, part.view, position);
    }
  }
  for (const part of kernel.expressions) values.set(part, render(part));
  return values;
}

/** Computes the kernel's products for a block of rows. A last panel that is half empty does half the work. */
function renderProducts(frame: Frame, kernel: LoopKernel, firstRow: Code, rows: Code): Code {
  const columns = columnsOf(kernel.shape);
  const withVectors = (vectors: number): Code =>
    productsOf(kernel).map((product, index) => {
      const out = i32.add(frame.scratch, i32.const(index * BLOCK_BYTES));
      return renderProduct(frame, product, frame.position, { firstRow, rows, vectors, out });
    });
  const { panel } = frame.position;
  const lastPanel = panelsOf(kernel.shape) - 1;
  if (panel === undefined || columns - lastPanel * PANEL_COLUMNS > 8) return withVectors(vectorsFor(columns));
  return ifElse(i32.eq(panel, i32.const(lastPanel)), withVectors(2), withVectors(4));
}

/**
 * One panel of a loop kernel. Rows go by in blocks: the block's products first, then everything else row by
 * row. Each block is summed on its own before it joins the total, which keeps long sums accurate.
 */
function renderPanel(frame: Frame, kernel: LoopKernel): Code {
  const { newLocal, position } = frame;
  const vectors = vectorsFor(columnsOf(kernel.shape));
  const [body, start, blockStart, blockEnd, end] = times(5, () => rowBuilder(frame, vectors));
  const [block, blockLimit] = [newLocal('i32'), newLocal('i32')];
  const rowCounter = frame.counters.at(-1) ?? newLocal('i32');

  const productRow = i32.add(frame.scratch, scaled(i32.sub(rowCounter.get, block.get), LINE_BYTES));
  const values = renderExpressions(frame, kernel, body, productRow);
  const asRow = (builder: RowBuilder, value: Value): Row => builder.apply((vector) => vector, value);
  const assign = (builder: RowBuilder, locals: Local[], row: Row): void =>
    builder.emit(locals.map((local, vector) => local.set(row[vector])));
  const rowOf = (locals: Local[]): Row => locals.map((local) => local.get);

  for (const { buffer, value, reduce } of kernel.writes) {
    const result = asRow(body, values.get(value) as Value);
    const { base, offset } = locate(frame, ownView(buffer), position);
    if (!reduce) {
      body.store(base, offset, result);
      continue;
    }
    const [partial, total] = times(2, () => times(vectors, () => newLocal('v128')));
    assign(start, total, asRow(start, neutralValue[reduce]));
    assign(blockStart, partial, asRow(blockStart, neutralValue[reduce]));
    assign(body, partial, body.apply(COMBINE[reduce], rowOf(partial), result));
    assign(blockEnd, total, blockEnd.apply(COMBINE[reduce], rowOf(total), rowOf(partial)));
    end.store(base, offset, rowOf(total));
  }

  const innerAxis = kernel.shape.length - 2;
  const outerAxes = times(Math.max(0, innerAxis), (axis) => axis);
  const kept = outerAxes.filter((axis) => !kernel.reducedAxes.includes(axis));
  const reduced = outerAxes.filter((axis) => kernel.reducedAxes.includes(axis));
  const oneBlock = [blockStart.code, body.code, blockEnd.code];
  if ((kernel.shape[innerAxis] ?? 1) === 1 && productsOf(kernel).length === 0) {
    return frame.over(kept, [start.code, frame.over(reduced, oneBlock), end.code]);
  }
  if (kernel.reducedAxes.length > 0 && !kernel.reducedAxes.includes(innerAxis)) {
    const oneRow = [start.code, frame.over(reduced, oneBlock), end.code];
    return frame.over(kept, countUp(rowCounter, frame.firstRow.get, frame.endRow.get, 1, oneRow));
  }
  const blockRows = blockRowsOf(kernel);
  const blocks = countUp(block, frame.firstRow.get, frame.endRow.get, blockRows, [
    blockLimit.set(smaller(i32.add(block.get, i32.const(blockRows)), frame.endRow.get)),
    renderProducts(frame, kernel, block.get, i32.sub(blockLimit.get, block.get)),
    blockStart.code,
    countUp(rowCounter, block.get, blockLimit.get, 1, body.code),
    blockEnd.code,
  ]);
  return frame.over(kept, [start.code, frame.over(reduced, blocks), end.code]);
}

export function renderLoop(frame: Frame, kernel: LoopKernel): Code {
  const { endRow, position } = frame;
  const transposed = transposedView(kernel);
  return [
    endRow.set(smaller(endRow.get, i32.const(position.shape.at(-2) ?? 1))),
    frame.overPanels(transposed ? transposePanel(frame, kernel, transposed) : renderPanel(frame, kernel)),
  ];
}
