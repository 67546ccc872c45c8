/** Gather, scatter and copy: the kernels that only move numbers, for a thread of a strip. */
import { sizeOf } from '@radiograd/tensor';
import { type CopyKernel, columnsOf, type PickKernel, rowsOf } from '@radiograd/tensor/compiler';
import { printPlace } from '../expression.ts';
import { floatAt, loadQuad, ownQuadAt, type Position, positionIn, unravel } from './access.ts';
import { BAD_INDEX_FLAG, type Memory, QUAD } from './memory.ts';
import type { Code } from './wgsl.ts';

/** Runs `body` with the row that is picked for a position in `picked`, or raises the flag if the index is bad. */
function withPickedRow(memory: Memory, { picking }: PickKernel, position: Position, body: Code): Code {
  return [
    `let index = ${floatAt(memory, picking.indices, position)};`,
    'let picked = u32(index);',
    `if (picked < ${picking.rows} && f32(picked) == index && !isNan(vec4f(index)).x) {`,
    body,
    `} else { ${ownQuadAt(memory, BAD_INDEX_FLAG, [])} = vec4f(1); }`,
  ];
}

export function gatherRow(memory: Memory, kernel: PickKernel, position: Position): Code {
  const source = loadQuad(memory, kernel.source, position.with(0, 'picked'));
  return withPickedRow(memory, kernel, position, `${ownQuadAt(memory, kernel.target, position)} = ${source};`);
}

/**
 * WGSL has no atomic float addition, and its order would vary. So each of the strip's `height` threads owns some
 * of the target's rows, goes through all the source's in order, and adds those that are picked for its own.
 */
export function scatterRows(memory: Memory, kernel: PickKernel, height: number): Code {
  const { source, target, shape } = kernel;
  const position = positionIn(shape, 'row');
  const picked = position.with(0, 'picked');
  const isOwn = `(${printPlace(target.shape.slice(0, -1), picked)}) % ${height} == down`;
  const add = `${ownQuadAt(memory, target, picked)} += ${loadQuad(memory, source, position)};`;
  return [
    `for (var row = down; row < ${rowsOf(target.shape)}; row += ${height}) {`,
    `${ownQuadAt(memory, target, positionIn(target.shape, 'row'))} = vec4f();`,
    '}',
    `for (var row = 0u; row < ${rowsOf(shape)}; row++) {`,
    withPickedRow(memory, kernel, position, `if (${isOwn}) { ${add} }`),
    '}',
  ];
}

/** The four numbers of a quad may come from different rows and parts, so each is looked up alone. */
export function copyRow(memory: Memory, { parts, blocks, target }: CopyKernel, position: Position): Code {
  const blockSize = sizeOf(target.shape) / blocks;
  let end = 0;
  const lookUps = parts.map((part) => {
    const [start, share] = [end, sizeOf(part.shape) / blocks];
    end += share;
    const value = floatAt(memory, part, unravel(part.shape, `(block * ${share} + within - ${start})`));
    return `if (within < ${end}) { quad[lane] = ${value}; continue; }`;
  });
  return [
    'var quad = vec4f();',
    `for (var lane = 0u; lane < ${QUAD}; lane++) {`,
    `let place = row * ${columnsOf(target.shape)} + column + lane;`,
    `let block = place / ${blockSize};`,
    `let within = place % ${blockSize};`,
    lookUps,
    '}',
    `${ownQuadAt(memory, target, position)} = quad;`,
  ];
}
