import { execFileSync } from 'node:child_process';
import type { SpeedCase } from './case.ts';

const RUNS = 9;

function medianMs(...nodeArguments: string[]): number {
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    execFileSync(process.execPath, nodeArguments);
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[RUNS >> 1];
}

/** `--help` of the command line that is running, from the start of its process to the end, beside an idle Node. */
export const help: SpeedCase = {
  isDefault: false,
  run: async () => ({ ms: medianMs(process.argv[1], '--help'), figures: { nodeAloneMs: medianMs('--eval', '') } }),
};
