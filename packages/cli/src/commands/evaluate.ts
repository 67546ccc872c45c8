import { evaluate } from '@radiograd/experiment';
import { countOf } from '@radiograd/files/columns';
import { selectForModel } from '@radiograd/regressors';
import { renderTerminal } from '@radiograd/report';
import type { CommonFlags, ReadingFlags } from '../flags.ts';
import { readModelAndTable } from '../inputs.ts';
import type { Invocation, Report } from '../invocation.ts';
import { contextOf } from '../resources.ts';
import { scoresJson, scoresTable } from '../scores.ts';

export async function run(
  paths: [string, string],
  flags: CommonFlags & ReadingFlags,
  invocation: Invocation,
): Promise<Report> {
  const context = contextOf(flags, invocation);
  const { model, table } = await readModelAndTable(paths, flags, invocation);
  const selection = selectForModel(model, table, flags.missing);
  const { scores, notes } = await evaluate(model, selection, context);
  invocation.note(...selection.notes, ...notes);

  const rows = selection.rows.length;
  return {
    json: { rows, ...scoresJson(scores, model.targets) },
    text: [
      renderTerminal(scoresTable(`Scores of ${model.model.name} on ${countOf(rows, 'row')}`, scores, model.targets)),
    ],
  };
}
