/** Gather, scatter-add and copy. A gpu.js thread chooses what it reads, but never where it writes. */
import { type Node, sizeOf } from '@radiograd/tensor';
import type { Picking, PickKernel } from '@radiograd/tensor/compiler';
import { fill, MOST_READS, newBuffer, type Pass, printLoad, reduce } from './pass.ts';

export function gatherPass({ target, source, picking }: PickKernel): Pass {
  return fill(target, target.shape, (indices, argument) => ({
    lines: [`const row = ${printLoad(picking.indices, indices, argument)};`],
    value: printLoad(source, indices.with(0, 'row'), argument),
  }));
}

/** Each element of the result looks through every row of the source for those that were sent to it. */
export function scatterPasses({ shape, target, source, picking }: PickKernel): Pass[] {
  return reduce(target, [shape[0], ...target.shape], 'sum', [0], ([along, row, ...others], argument) => ({
    lines: [
      `const picked = ${printLoad(picking.indices, [along], argument)};`,
      `const update = ${printLoad(source, [along, ...others], argument)};`,
    ],
    value: `picked == ${row} ? update : 0`,
  }));
}

/** Leaves 1 in `target` if the flag `earlier` is set, or if any of the `count` indices is not a row's. */
export function checkPasses(target: Node, earlier: Node, { indices, rows }: Picking, count: number): Pass[] {
  return reduce(target, [count], 'max', [0], (at, argument) => ({
    lines: [
      `const row = ${printLoad(indices, at, argument)};`,
      `const isBad = row >= 0 && row < ${rows} && row == Math.floor(row) ? 0 : 1;`,
    ],
    value: `Math.max(isBad, ${argument(earlier)}[0])`,
  }));
}

/** Joins whole buffers, as a `CopyKernel` says. Too many for one pass are first joined in groups. */
export function copyPasses(target: Node, parts: readonly Node[], blocks: number): Pass[] {
  const widthOf = ({ shape }: Node): number => sizeOf(shape) / blocks;
  if (parts.length > MOST_READS) {
    const groups = Array.from({ length: Math.ceil(parts.length / MOST_READS) }, (_, group) =>
      parts.slice(group * MOST_READS, (group + 1) * MOST_READS),
    );
    const joined = groups.map((group) => newBuffer([blocks, group.reduce((width, part) => width + widthOf(part), 0)]));
    return [
      ...groups.flatMap((group, index) => copyPasses(joined[index], group, blocks)),
      ...copyPasses(target, joined, blocks),
    ];
  }
  const pass = fill(target, [], (_, argument) => {
    const within = `this.thread.x - whole(block) * ${widthOf(target)}`;
    const lines = [`const block = quotient(this.thread.x, ${widthOf(target)});`, 'let value = 0;'];
    let start = 0;
    for (const part of parts) {
      const load = `${argument(part)}[${within} + whole(block) * ${widthOf(part)} - ${start}]`;
      lines.push(`if (${within} >= ${start} && ${within} < ${start + widthOf(part)}) value = ${load};`);
      start += widthOf(part);
    }
    return { lines, value: 'value' };
  });
  return [pass];
}
