import { roundUp, rowRange, yieldToEvents } from '@radiograd/core';

/** The height of a block, unless its rows are very long. */
export const USUAL_ROWS = 1024;
/** The most numbers in a block. */
export const MOST_ELEMENTS: number = 2 ** 21;
/** This many rows of padding cost about as much as one more block. */
const FREE_ROWS = 16;
const BLOCKS_BETWEEN_PAUSES = 8;

/**
 * Rows are predicted in blocks of one height, with the last padded. Heights are powers of four, so any
 * number of rows needs one of a few compiled programs. It is the greatest that wastes little on padding.
 */
export function blocksOf(
  rows: number,
  features: number,
  tallest: number = USUAL_ROWS,
): { height: number; blocks: Int32Array[] } {
  let height = 1;
  const wastesLittle = (taller: number): boolean => roundUp(rows, taller) - rows < Math.max(FREE_ROWS, rows / 4);
  const mostRows = Math.min(tallest, MOST_ELEMENTS / features);
  while (height < rows && 4 * height <= mostRows && wastesLittle(4 * height)) height *= 4;
  const blocks = Array.from({ length: Math.ceil(rows / height) }, (_, block) =>
    rowRange(block * height, Math.min(rows, (block + 1) * height)),
  );
  return { height, blocks };
}

/** Call before each block. Now and then it lets other events through, and it throws once the signal is aborted. */
export async function pauseBefore(block: number, signal: AbortSignal | undefined): Promise<void> {
  if ((block + 1) % BLOCKS_BETWEEN_PAUSES === 0) await yieldToEvents();
  signal?.throwIfAborted();
}
