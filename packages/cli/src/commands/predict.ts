import { columnOf, type Matrix, rowOf } from '@radiograd/core';
import { csvPieces, writeFileAtomically } from '@radiograd/files';
import { countOf } from '@radiograd/files/columns';
import { predictTable } from '@radiograd/regressors';
import { printable } from '@radiograd/report';
import type { CommonFlags, ReadingFlags } from '../flags.ts';
import { readModelAndTable } from '../inputs.ts';
import { checkOutputs } from '../outputs.ts';
import { contextOf } from '../resources.ts';
import { byName } from '../scores.ts';
import type { Report, Session } from '../session.ts';

interface PredictFlags extends CommonFlags, ReadingFlags {
  readonly out?: string;
}

function* rowsOf(matrix: Matrix): Generator<Float64Array> {
  for (let row = 0; row < matrix.rows; row++) yield rowOf(matrix, row);
}

export async function run(paths: [string, string], flags: PredictFlags, session: Session): Promise<Report> {
  const context = contextOf(flags, session);
  await checkOutputs([flags.out], paths);
  const { model, table } = await readModelAndTable(paths, flags, session);

  const start = performance.now();
  const { predictions, notes } = await predictTable(model, table, context);
  const predictSeconds = (performance.now() - start) / 1000;
  session.note(...notes);

  const { targets } = model;
  const json = { predictions: byName(targets, (target) => Array.from(columnOf(predictions, target))), predictSeconds };
  if (flags.out === undefined) {
    return { json, text: csvPieces(process.stdout.isTTY ? targets.map(printable) : targets, rowsOf(predictions)) };
  }
  session.signal.throwIfAborted();
  await writeFileAtomically(flags.out, csvPieces(targets, rowsOf(predictions)));
  session.note(`Wrote ${countOf(predictions.rows, 'row')} to ${flags.out}.`);
  return { json, text: [] };
}
