/** What both ways to multiply are made of: blocks of 4 x 4 numbers, held as four quads, and the epilogue. */
import { sizeOf } from '@radiograd/tensor';
import { columnsOf, type LoopKernel, type Product } from '@radiograd/tensor/compiler';
import { computeAt, ownQuadAt, type Position, quadAt, unravel } from './access.ts';
import { type Memory, QUAD } from './memory.ts';
import { productsIn } from './schedule.ts';
import { type Code, times } from './wgsl.ts';

/** Reads a product's operands at the matrix `batch`. Terms from `depth` on come out as 0, if a loop can reach any. */
export interface Operands {
  /** The quad that starts here. It runs along the terms or, if the operand is transposed, along the rows. */
  left(row: string, term: string): string;
  right(term: string, column: string): string;
}

/** `termsAtOnce` is the step of the loop over the terms. */
export function operandsOf(memory: Memory, product: Product, batch: Position, termsAtOnce: number): Operands {
  const { left, right, leftIsTransposed, depth } = product;
  const masked = (quad: string, term: string): string =>
    depth % termsAtOnce === 0 ? quad : `select(vec4f(), ${quad}, ${term})`;
  return {
    left: (row, term) =>
      masked(
        quadAt(memory, left, [...batch, `(${row})`, `(${term})`]),
        leftIsTransposed ? `${term} < ${depth}` : `${term} + LANES < vec4u(${depth})`,
      ),
    right: (term, column) =>
      masked(quadAt(memory, right, [...batch, `(${term})`, `(${column})`]), `${term} < ${depth}`),
  };
}

/** Adds the product of two blocks to a third. Each is the common start of four variables' names. */
export function multiplyBlocks(sums: string, left: string, right: string, { leftIsTransposed }: Product): Code {
  return times(QUAD, (term) =>
    times(QUAD, (row) => {
      const factor = leftIsTransposed ? `${left}${term}[${row}]` : `${left}${row}[${term}]`;
      return `${sums}${row} = fma(vec4f(${factor}), ${right}${term}, ${sums}${row});`;
    }),
  );
}

/** The rest of the kernel, at the variables `row` and `column`, given that quad of each product. */
export function epilogue(memory: Memory, kernel: LoopKernel, batch: Position): Code {
  const { shape, writes } = kernel;
  const position = [...batch, 'row', 'column'];
  const values = writes.map((write) => write.value);
  const { lines, nameOf } = computeAt(memory, values, shape, position, productsIn(kernel));
  return [
    `if (row < ${shape.at(-2)} && column < ${columnsOf(shape)}) {`,
    lines,
    writes.map(({ buffer, value }) => `${ownQuadAt(memory, buffer, position)} = ${nameOf(value)};`),
    '}',
  ];
}

/** Deals a kernel's results to workgroups in tiles. Its code sets `top` and `left`, the corner of the group's own. */
export function tilesOf(
  { shape }: LoopKernel,
  rows: number,
  columns: number,
): { corner: Code; batch: Position; groups: number } {
  const grid = [
    ...shape.slice(0, -2),
    Math.ceil((shape.at(-2) as number) / rows),
    Math.ceil(columnsOf(shape) / columns),
  ];
  const indices = unravel(grid, 'group');
  const corner = [`let top: u32 = ${indices.at(-2)} * ${rows};`, `let left: u32 = ${indices.at(-1)} * ${columns};`];
  return { corner, batch: indices.slice(0, -2), groups: sizeOf(grid) };
}
