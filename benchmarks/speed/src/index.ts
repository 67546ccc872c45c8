import { didYouMean, InputError } from '@radiograd/core';
import { needsGpu } from '@radiograd/experiment';
import { formatCell, type ResultTable } from '@radiograd/report';
import type { CaseContext, CaseResult } from './case.ts';
import { GPU_CASES, speedCases } from './cases.ts';

export type SpeedResults = Record<string, CaseResult>;

/** Times the named cases, or the default ones, one after another. A first word, such as `eager`, names all that have it. */
export async function measureSpeed(only: readonly string[] | undefined, context: CaseContext): Promise<SpeedResults> {
  const all = Object.keys(speedCases);
  const casesNamed = (name: string): string[] =>
    all.includes(name) ? [name] : all.filter((own) => own.startsWith(`${name}-`));
  const unknown = only?.find((name) => casesNamed(name).length === 0);
  if (unknown !== undefined) {
    throw new InputError(
      `There is no speed case ${JSON.stringify(unknown)}.${didYouMean(unknown, all)} The cases are ${all.join(', ')}.`,
    );
  }
  const results: SpeedResults = {};
  const defaults = needsGpu(context.backend.name) ? GPU_CASES : all.filter((name) => speedCases[name].isDefault);
  for (const name of only?.flatMap(casesNamed) ?? defaults) {
    context.note(`Timing ${name}`);
    results[name] = await speedCases[name].run(context);
  }
  return results;
}

export function speedTable(results: SpeedResults): ResultTable {
  const entries = Object.entries(results);
  const hasPeers = entries.some(([, { peers }]) => peers);
  const rows = entries.flatMap(([name, { ms, peers = {} }]) => {
    const [fastest = ['', null, null], ...others] = Object.entries(peers)
      .sort(([, a], [, b]) => a - b)
      .map(([peer, peerMs]) => [peer, peerMs, peerMs / ms]);
    return hasPeers ? [[name, ms, ...fastest], ...others.map((cells) => ['', null, ...cells])] : [[name, ms]];
  });
  const notes = entries.flatMap(([name, { figures }]) => {
    const shown = Object.entries(figures ?? {}).map(([key, value]) => `${key} ${formatCell(value, { heading: key })}`);
    return shown.length ? [`${name}: ${shown.join(', ')}`] : [];
  });
  const peerColumns = [{ heading: 'Peer' }, { heading: 'Its ms' }, { heading: 'Times ours', decimals: 2 }];
  return { columns: [{ heading: 'Case' }, { heading: 'ms' }, ...(hasPeers ? peerColumns : [])], rows, notes };
}
