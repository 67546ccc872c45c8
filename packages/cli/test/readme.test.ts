import { cpSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspace } from './radiograd.ts';

const ROOT = new URL('../../../', import.meta.url);
const { path, run } = workspace();

// The studies have tests of their own, at a smaller size.
test("the README's commands run as they stand, in order", { timeout: 180_000 }, async () => {
  cpSync(new URL('examples', ROOT), path('examples'), { recursive: true });
  const lines = readFileSync(new URL('README.md', ROOT), 'utf8').match(/(?<=^pnpm radiograd )(?!bench)[^#\n]*/gm);
  expect(lines.length).toBeGreaterThan(8);
  for (const line of lines) {
    const { status, stderr } = await run(line.trim());
    expect(status, `${line}\n${stderr}`).toBe(0);
  }
});
