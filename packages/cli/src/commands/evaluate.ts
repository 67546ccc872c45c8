import { evaluate } from '@radiograd/experiment';
import { countOf } from '@radiograd/files/columns';
import { selectForModel } from '@radiograd/regressors';
import { renderTerminal } from '@radiograd/report';
import type { CommonFlags, ReadingFlags } from '../flags.ts';
import { readModelAndTable } from '../inputs.ts';
import { contextOf } from '../resources.ts';
import { scoresJson, scoresTable } from '../scores.ts';
import type { Report, Session } from '../session.ts';

export async function run(
  paths: [string, string],
  flags: CommonFlags & ReadingFlags,
  session: Session,
): Promise<Report> {
  const context = contextOf(flags, session);
  const { model, table } = await readModelAndTable(paths, flags, session);
  const selection = selectForModel(model, table, flags.missing);
  const { scores, notes } = await evaluate(model, selection, context);
  session.note(...selection.notes, ...notes);

  const rows = selection.rows.length;
  return {
    json: { rows, ...scoresJson(scores, model.targets) },
    text: [
      renderTerminal(scoresTable(`Scores of ${model.model.name} on ${countOf(rows, 'row')}`, scores, model.targets)),
    ],
  };
}
