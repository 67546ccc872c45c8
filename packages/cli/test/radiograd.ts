import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect } from 'vitest';

export const MAIN = fileURLToPath(new URL('../src/main.ts', import.meta.url));

/** A folder that holds the given files and a cache, and ways to run the command line in it. */
export function workspace(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'radiograd-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const path = (name) => join(folder, name);
  for (const [name, text] of Object.entries(files)) writeFileSync(path(name), text);

  /** `line` is split at spaces; each of `more` is one argument. */
  function start(line, ...more) {
    const env = { ...process.env, RADIOGRAD_CACHE: path('cache') };
    const child = spawn(process.execPath, [MAIN, ...line.split(' '), ...more], { cwd: folder, env });
    const output = { stdout: '', stderr: '' };
    for (const name of Object.keys(output)) {
      child[name].setEncoding('utf8').on('data', (text) => {
        output[name] += text;
      });
    }
    return { child, finished: once(child, 'close').then(([status]) => ({ status, ...output })) };
  }
  const run = (...args) => start(...args).finished;
  async function json(...args) {
    const { status, stdout, stderr } = await run(...args, '--json');
    expect(status, stderr).toBe(0);
    return JSON.parse(stdout);
  }
  return { path, start, run, json };
}

export const csv = (header, count, rowAt) =>
  `${[header, ...Array.from({ length: count }, (_, row) => rowAt(row).join())].join('\n')}\n`;

/** price = 10 + 2 area - 3 age, plus 5 in the north. `noise` and `site` tell nothing. */
export function houses(count) {
  return csv('area,age,side,noise,site,price', count, (row) => {
    const [area, age, isNorth] = [(row * 37) % 101, (row * 11) % 17, row % 3 === 0];
    return [
      area,
      age,
      isNorth ? 'north' : 'south',
      (row * 5) % 7,
      row % 8,
      10 + 2 * area - 3 * age + (isNorth ? 5 : 0),
    ];
  });
}
