import { queueKind as dacGainKind } from '@radiograd/dac-gain';
import { trialKind } from '@radiograd/experiment';
import { countOf } from '@radiograd/files/columns';
import { runWorker } from '@radiograd/queue';
import { queueKind as rfImpairmentsKind } from '@radiograd/rf-impairments';
import type { CommonFlags } from '../flags.ts';
import type { Invocation, Report } from '../invocation.ts';

interface Flags extends CommonFlags {
  readonly queue: string;
}

export async function run(_: [], { queue, threads }: Flags, { signal, note }: Invocation): Promise<Report> {
  // This is how systemd, Docker and Kubernetes say Ctrl-C.
  process.once('SIGTERM', () => process.emit('SIGINT'));
  const kinds = [trialKind, dacGainKind, rfImpairmentsKind];
  const finished = await runWorker(queue, { kinds, threads, signal, onNote: note });
  note(`This worker finished ${countOf(finished, 'trial')}.`);
  return { json: { finished }, text: [] };
}
