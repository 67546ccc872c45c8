import { mkdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { campaign } from './fuzz/campaign.ts';
import { workspace } from './radiograd.ts';

const scale = Number(process.env.RADIOGRAD_FUZZ_SCALE || 1);
const seed = Number(process.env.RADIOGRAD_FUZZ_SEED || 1);
const { path } = workspace();

const CASES = {
  baselines: 300,
  networks: 150,
  groups: 100,
  recordings: 300,
  textTables: 300,
  arrays: 100,
  parquet: 200,
  plans: 150,
  studies: 100,
  cacheEntries: 50,
};

// To see one fault, run `node fuzz/run-cases.ts TARGET SEED INDEX INDEX+1` in an empty folder.
test.skipIf(process.platform === 'win32').each(Object.entries(CASES))(
  'damaged %s work or get one clear refusal, in bounded time and memory (needs a POSIX shell)',
  { timeout: 120_000 * scale },
  async (target, usualCases) => {
    mkdirSync(path(target));
    const outcomes = await campaign({ target, seed, cases: Math.ceil(usualCases * scale), folder: path(target) });
    expect(outcomes.filter(({ fault }) => fault)).toEqual([]);
    // If all were refused, the sound file might be too, and nothing past the first check would have been tried.
    expect(outcomes.some(({ refusal }) => !refusal)).toBe(true);
  },
);
