import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { randomStream } from '@radiograd/core';
import { openRecording } from '@radiograd/files/recordings';
import { estimateImbalance } from '@radiograd/radio/blind';
import type { CaseContext, SpeedCase } from './case.ts';
import { timePeers } from './peers.ts';
import { inTemporaryFolder } from './regressors/temporary-folder.ts';

const SAMPLES = 1 << 26;
/** The file repeats a block of this many samples, which is quicker to make and no quicker to measure. */
const BLOCK_SAMPLES = 1 << 18;

/** Whole blocks of 16-bit samples. */
export function writeNoise(path: string, samples: number, { seed, signal }: CaseContext): Promise<void> {
  const { normal } = randomStream(seed, 'recording');
  const block = new Int16Array(2 * BLOCK_SAMPLES).map(() => 1000 * normal());
  return writeFile(path, Array(samples / BLOCK_SAMPLES).fill(new Uint8Array(block.buffer)), { signal, flush: true });
}

/** The blind estimate, with its errors and its test, on 256 MB of 16-bit samples. The peak is the whole process's. */
export const blindImbalance: SpeedCase = {
  isDefault: false,
  run: (context) =>
    inTemporaryFolder(async (folder) => {
      const path = join(folder, 'noise.ci16');
      await writeNoise(path, SAMPLES, context);
      const start = performance.now();
      await estimateImbalance(await openRecording(path), { signal: context.signal });
      const ms = performance.now() - start;

      const figures = { megasamplesPerSecond: SAMPLES / ms / 1000, peakMB: process.resourceUsage().maxRSS / 1024 };
      const numpy = { script: 'blind_imbalance.py', needs: 'scipy', arguments: [path] };
      return { ms, figures, peers: await timePeers({ numpy }, context) };
    }),
};
