/** Which of a dropped table's columns to train on. They go by position from 1, so a link gives away no names. */
import type { Option } from '../../components/controls.tsx';
import type { DroppedTable } from '../../data/table-drop.tsx';
import type { TrainState } from './settings.ts';

export type ColumnRoles = Pick<TrainState, 'target' | 'ignore'>;

export function targetOptions({ table }: DroppedTable): Option<number>[] {
  return table.columns.flatMap(({ kind, name, fault }, place) =>
    kind === 'number' && !fault ? { value: place + 1, label: name } : [],
  );
}

/** The link's choice, as far as it fits this table. Failing that, the last column of numbers is predicted. */
export function rolesIn(dropped: DroppedTable, wanted: ColumnRoles): ColumnRoles {
  const targets = targetOptions(dropped).map(({ value }) => value);
  const target = targets.includes(wanted.target) ? wanted.target : (targets.at(-1) ?? 0);
  const { length } = dropped.table.columns;
  return { target, ignore: wanted.ignore.filter((position) => position !== target && position <= length) };
}

/** What the reader must do before there is anything to train on, if anything. */
export function whatIsMissing(dropped: DroppedTable | undefined, { target, ignore }: ColumnRoles): string | undefined {
  if (!dropped) return 'Drop a table on this page. A link holds the settings, but never the file.';
  const fault = dropped.table.columns.find((column, place) => column.fault && !ignore.includes(place + 1))?.fault;
  if (fault) return target ? `${fault} Or switch that column off under Inputs.` : fault;
  return target ? undefined : 'This table has no column of numbers to predict. Choose another.';
}
