import { didYouMean, InputError } from '@radiograd/core';
import { needsGpu } from '@radiograd/experiment';
import { formatCell, type ResultTable } from '@radiograd/report';
import type { CaseContext, CaseResult } from './case.ts';
import { GPU_CASES, speedCases } from './cases.ts';

export type SpeedResults = Record<string, CaseResult>;

/** Times the named cases, or the default ones, one after another. */
export async function measureSpeed(only: readonly string[] | undefined, context: CaseContext): Promise<SpeedResults> {
  const all = Object.keys(speedCases);
  const unknown = only?.find((name) => !all.includes(name));
  if (unknown !== undefined) {
    throw new InputError(
      `There is no speed case ${JSON.stringify(unknown)}.${didYouMean(unknown, all)} The cases are ${all.join(', ')}.`,
    );
  }
  const results: SpeedResults = {};
  const defaults = needsGpu(context.backend.name) ? GPU_CASES : all.filter((name) => speedCases[name].isDefault);
  for (const name of only ?? defaults) {
    context.note(`Timing ${name}`);
    results[name] = await speedCases[name].run(context);
  }
  return results;
}

export function speedTable(results: SpeedResults): ResultTable {
  const entries = Object.entries(results);
  const hasPeers = entries.some(([, { peers }]) => peers);
  const rows = entries.flatMap(([name, { ms, peers = {} }]) => [
    hasPeers ? [name, 'radiograd', ms, null] : [name, ms],
    ...Object.entries(peers).map(([peer, peerMs]) => ['', peer, peerMs, peerMs / ms]),
  ]);
  const notes = entries.flatMap(([name, { figures }]) => {
    const shown = Object.entries(figures ?? {}).map(([key, value]) => `${key} ${formatCell(value, { heading: key })}`);
    return shown.length ? [`${name}: ${shown.join(', ')}`] : [];
  });
  const columns = hasPeers
    ? [{ heading: 'Case' }, { heading: 'Library' }, { heading: 'ms' }, { heading: 'Times ours', decimals: 2 }]
    : [{ heading: 'Case' }, { heading: 'ms' }];
  return { columns, rows, notes };
}
