import { rowRange, yieldToEvents } from '@radiograd/core';

const MOST_ROWS = 1024;
const MOST_ELEMENTS = 2 ** 21;
const BLOCKS_BETWEEN_PAUSES = 8;

/**
 * Rows are predicted in blocks of one height, with the last padded. Heights are powers of four, so any
 * number of rows needs one of a few compiled programs.
 */
export function blocksOf(rows: number, features: number): { height: number; blocks: Int32Array[] } {
  let height = 1;
  while (height < rows && 4 * height <= Math.min(MOST_ROWS, MOST_ELEMENTS / features)) height *= 4;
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
