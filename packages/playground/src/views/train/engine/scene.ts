/** The rows that the plots are made from. They are chosen once for a task. */
import { columnOf, type Matrix, rowRange, selectRows } from '@radiograd/core';
import { sampleRows } from '@radiograd/experiment/sampling';
import { type Rows, rowsAt } from '../../../data/rows.ts';
import { gridOver } from '../../../data/toys.ts';
import { extentOf } from '../../../plot/axes.ts';
import type { Task } from './task.ts';

/** Cells along each input, for one input and for two. */
const GRID_SIZES = [192, 40];
const DOTS_IN_A_UNIT = 64;
const MOST_SHOWN_ROWS = 512;
const MOST_SHOWN_CELLS = 2 ** 20;

export interface Scene {
  readonly training: Rows;
  readonly validation: Rows;
  /** Each input's range, where there are one or two. Otherwise empty. */
  readonly ranges: readonly (readonly [number, number])[];
  /** The inputs that each unit is drawn for: a grid over the ranges or, without any, rows by rising first target. */
  readonly sweep: Matrix;
}

function sample(rows: Rows, most: number): Rows {
  const count = Math.min(most, Math.floor(MOST_SHOWN_CELLS / rows.x.columns));
  return rowsAt(rows, sampleRows(rowRange(0, rows.x.rows), count, 0, 'shown'));
}

export function sceneOf(task: Task): Scene {
  const [training, validation] = [task.training, task.validation].map((rows) => sample(rows, MOST_SHOWN_ROWS));
  if (task.isDrawable) {
    const ranges = task.features.map((_, input) => extentOf([training, validation].map(({ x }) => columnOf(x, input))));
    return { training, validation, ranges, sweep: gridOver(ranges, GRID_SIZES[ranges.length - 1]) };
  }
  const { x, y } = sample(training, DOTS_IN_A_UNIT);
  const target = columnOf(y, 0);
  const rising = rowRange(0, x.rows).sort((a, b) => target[a] - target[b]);
  return { training, validation, ranges: [], sweep: selectRows(x, rising) };
}
