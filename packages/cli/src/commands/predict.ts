import { columnOf, type Matrix, rowOf } from '@radiograd/core';
import { checkOutputs, csvPieces, writeFileAtomically } from '@radiograd/files';
import { countOf } from '@radiograd/files/columns';
import { predictTable } from '@radiograd/regressors';
import { printable } from '@radiograd/report';
import type { CommonFlags, ReadingFlags } from '../flags.ts';
import { readModelAndTable } from '../inputs.ts';
import type { Invocation, Report } from '../invocation.ts';
import { contextOf } from '../resources.ts';
import { byName } from '../scores.ts';

interface PredictFlags extends CommonFlags, ReadingFlags {
  readonly out?: string;
}

function* rowsOf(matrix: Matrix): Generator<Float64Array> {
  for (let row = 0; row < matrix.rows; row++) yield rowOf(matrix, row);
}

export async function run(paths: [string, string], flags: PredictFlags, invocation: Invocation): Promise<Report> {
  const context = contextOf(flags, invocation);
  await checkOutputs([flags.out], paths);
  const { model, table } = await readModelAndTable(paths, flags, invocation);

  const start = performance.now();
  const { predictions, notes } = await predictTable(model, table, context);
  const predictSeconds = (performance.now() - start) / 1000;
  invocation.note(...notes);

  const { targets } = model;
  const json = { predictions: byName(targets, (target) => Array.from(columnOf(predictions, target))), predictSeconds };
  if (flags.out === undefined) {
    return { json, text: csvPieces(process.stdout.isTTY ? targets.map(printable) : targets, rowsOf(predictions)) };
  }
  invocation.signal.throwIfAborted();
  await writeFileAtomically(flags.out, csvPieces(targets, rowsOf(predictions)));
  invocation.note(`Wrote ${countOf(predictions.rows, 'row')} to ${flags.out}.`);
  return { json, text: [] };
}
