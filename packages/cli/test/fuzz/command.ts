import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const fixturePath = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
export const fixture = (path) => readFileSync(fixturePath(path));

const invocation = { signal: new AbortController().signal, note() {}, onProgress() {}, async printEarly() {} };

/** Runs a command in this process, which is a hundred times quicker than starting one, and gives its JSON. */
export async function command(name, args, flags = {}) {
  const { run } = await import(`../../src/commands/${name}.ts`);
  const { json, text } = await run(args, { backend: 'wasm', threads: 1, seed: 1, ...flags }, invocation);
  assert([...text].every((piece) => typeof piece === 'string'));
  return json;
}
