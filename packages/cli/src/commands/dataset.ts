import { writeDataset } from '@radiograd/datasets';
import { countOf } from '@radiograd/files/columns';
import { printable } from '@radiograd/report';
import type { Assignment, CommonFlags } from '../flags.ts';
import type { Invocation, Report } from '../invocation.ts';

interface Flags extends CommonFlags {
  readonly out: string;
  readonly set?: readonly Assignment[];
}

export async function run([name]: [string], flags: Flags, { signal, onProgress }: Invocation): Promise<Report> {
  const { out, set = [], seed, threads } = flags;
  const written = await writeDataset(name, out, { seed, ...Object.fromEntries(set) }, { threads, signal, onProgress });
  const { rows, features, targets } = written;
  return {
    json: written,
    text: [
      `Wrote ${countOf(rows, 'row')} to ${printable(out)}, each of ${countOf(features, 'feature')} and then ${countOf(targets.length, 'target')}.\n`,
      `To train on it, give fit or compare --target ${targets.join(',')}\n`,
    ],
  };
}
