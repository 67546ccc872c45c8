/** Runs other libraries' timing scripts, each in a process of its own. */
import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { delimiter } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { CaseContext, CaseResult } from './case.ts';

export interface Peer {
  /** A file in the peers folder that prints one line of JSON last: its results, or what is `missing`. */
  readonly script: string;
  /** A Python module or npm package without which the peer is skipped. */
  readonly needs: string;
  readonly arguments: readonly string[];
}

const FOLDER = new URL('../peers/', import.meta.url);
const execute = promisify(execFile);

/** The first interpreter that has a module. PyTorch and TensorFlow often live in separate environments. */
async function pythonWith(module: string): Promise<string | undefined> {
  const test = `import importlib.util, sys; sys.exit(importlib.util.find_spec('${module}') is None)`;
  for (const python of (process.env.RADIOGRAD_PYTHON ?? 'python3').split(delimiter)) {
    const [outcome] = await Promise.allSettled([execute(python, ['-c', test])]);
    if (outcome.status === 'fulfilled') return python;
  }
  return undefined;
}

function nodeWith(packageName: string): string | undefined {
  try {
    createRequire(FOLDER).resolve(packageName);
    return process.execPath;
  } catch {
    return undefined;
  }
}

/** What the peer printed or, with a note on how to get it, undefined if it is not installed. */
export async function runPeer<Output>(peer: Peer, { note, signal }: CaseContext): Promise<Output | undefined> {
  const isPython = peer.script.endsWith('.py');
  const runtime = isPython ? await pythonWith(peer.needs) : nodeWith(peer.needs);
  if (!runtime) {
    const cure = isPython
      ? 'list a Python that has it in RADIOGRAD_PYTHON'
      : `run npm install in ${fileURLToPath(FOLDER)}`;
    note(`Skipped ${peer.needs}, which is not installed: ${cure}.`);
    return undefined;
  }
  // These settings hold OpenBLAS to older, slower kernels, which would be unfair to the peer.
  const env = { ...process.env, OPENBLAS_CORETYPE: undefined, OPENBLAS_L2_SIZE: undefined };
  const script = fileURLToPath(new URL(peer.script, FOLDER));
  const { stdout } = await execute(runtime, [script, ...peer.arguments], { env, signal });
  const output = JSON.parse(stdout.trim().split('\n').at(-1) ?? '');
  if (!output.missing) return output;
  note(`Skipped ${peer.needs}: ${output.missing}.`);
  return undefined;
}

/** The milliseconds that each installed peer prints, if peers were asked for. */
export async function timePeers(peers: Record<string, Peer>, context: CaseContext): Promise<CaseResult['peers']> {
  if (!context.peers) return undefined;
  const times: Record<string, number> = {};
  for (const [label, peer] of Object.entries(peers)) {
    const output = await runPeer<{ ms: number }>(peer, context);
    if (output) times[label] = output.ms;
  }
  return times;
}
