import { type Column, InputError, matrixFromRows, randomStream, type Table } from '@radiograd/core';
import type { Rows } from '../../data/rows.ts';
import { sampleToy, type ToyName } from '../../data/toys.ts';
import { FEWEST_ROWS, MOST_ROWS } from './state.ts';

/** Rows of one or two inputs and one target. */
export interface Sample extends Rows {
  readonly inputNames: readonly string[];
  readonly targetName: string;
  /** Which of a table's rows were left out, and why. */
  readonly remark?: string;
}

export function sampleOfToy(name: ToyName, rows: number, noise: number, seed: number): Sample {
  const { x, y } = sampleToy(name, rows, noise, seed);
  return { x, y, inputNames: x.columns === 1 ? ['x'] : ['x₁', 'x₂'], targetName: 'y' };
}

/** Places in the table. */
export interface ColumnChoice {
  readonly inputs: readonly number[];
  readonly target: number;
}

/** A column with a mistyped number counts, so that choosing it tells the user where the mistake is. */
export const numberColumns = ({ columns }: Table): number[] =>
  [...columns.keys()].filter((place) => columns[place].kind === 'number' || columns[place].fault);

export function firstChoice(table: Table): ColumnChoice {
  const places = numberColumns(table);
  return { inputs: [places[0]], target: places[places.length - 1] };
}

function numbersOf(column: Column): Float64Array {
  if (column.kind === 'number' && !column.fault) return column.values;
  throw new InputError(column.fault);
}

export function sampleOfTable(table: Table, { inputs, target }: ColumnChoice, seed: number): Sample {
  if (numberColumns(table).length < 2) {
    throw new InputError('The table needs two columns of numbers: an input and a target. Choose another file.');
  }
  const chosen = [...inputs, target];
  if (new Set(chosen).size < chosen.length) throw new InputError('A column is chosen twice. Choose different ones.');
  const columns = chosen.map((place) => numbersOf(table.columns[place]));
  const complete = randomStream(seed, 'table rows')
    .permutation(table.rows)
    .filter((row) => columns.every((values) => Number.isFinite(values[row])));
  if (complete.length < FEWEST_ROWS) {
    throw new InputError(
      `Only ${complete.length} of the table's rows have a number in each chosen column, and ${FEWEST_ROWS} are ` +
        'needed. Choose other columns, or add rows.',
    );
  }

  const kept = Array.from(complete.subarray(0, MOST_ROWS), (row) => columns.map((values) => values[row]));
  const remarks = [
    complete.length < table.rows && `Rows left out for a missing value: ${table.rows - complete.length}.`,
    kept.length < complete.length && `A random ${kept.length} of the ${complete.length} rows are used.`,
  ];
  return {
    x: matrixFromRows(kept.map((row) => row.slice(0, -1))),
    y: matrixFromRows(kept.map((row) => row.slice(-1))),
    inputNames: inputs.map((place) => table.columns[place].name),
    targetName: table.columns[target].name,
    remark: remarks.filter(Boolean).join(' '),
  };
}
