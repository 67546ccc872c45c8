import { InputError } from '@radiograd/core';
import { describeReading, readTable } from '@radiograd/files';
import { type PlanCarrier, planFromTable, typeOfPlanColumn } from '@radiograd/radio/gain';
import type { Invocation } from '../invocation.ts';

export async function readPlan(path: string, { note }: Invocation): Promise<PlanCarrier[]> {
  const file = await readTable(path, { typeOf: typeOfPlanColumn });
  const plan = planFromTable(file.table);
  // A mistyped last row looks like a footnote, and without its carrier the gain would be too high.
  const footnote = file.reading.skipped.find(({ reason }) => reason === 'note');
  if (footnote) {
    throw new InputError(
      `${path}, line ${footnote.firstLine}: it does not have the columns of the carriers above it. ` +
        'Correct it, or start the line with "# " if it is a comment.',
    );
  }
  note(...describeReading(file));
  return plan;
}
