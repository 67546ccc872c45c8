import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const RUN_CASES = fileURLToPath(new URL('./run-cases.ts', import.meta.url));
/** Unlike V8's limit on the heap, the system's covers typed arrays and WebAssembly's memories too. */
const CAPPED = 'ulimit -d 1000000 && exec "$@"';

/** Runs cases in one process under a memory cap, until they end or one of them hangs or kills it. */
async function runFrom(first, { target, seed, cases, folder, hangMs = 30_000 }) {
  const args = ['-c', CAPPED, 'sh', process.execPath, RUN_CASES, target, seed, first, cases];
  const child = spawn('sh', args, { cwd: folder, env: { ...process.env, RADIOGRAD_CACHE: 'cache' } });
  const closed = once(child, 'close');
  const watchdog = setTimeout(() => child.kill('SIGKILL'), hangMs);
  const stderr = child.stderr.toArray();
  const outcomes = [];
  for await (const line of createInterface(child.stdout)) {
    outcomes.push(JSON.parse(line));
    watchdog.refresh();
  }
  const [status] = await closed;
  clearTimeout(watchdog);
  if (status === 0 && first + outcomes.length === cases) return outcomes;
  const fault = child.killed ? 'It hung.' : `It ended the process: ${(await stderr).join('').slice(0, 600)}`;
  return [...outcomes, { index: first + outcomes.length, fault }];
}

/** Each case's `index`, with its `refusal` or its `fault` unless it worked. */
export async function campaign(options) {
  let outcomes = [];
  while (outcomes.length < options.cases) outcomes = outcomes.concat(await runFrom(outcomes.length, options));
  return outcomes;
}
