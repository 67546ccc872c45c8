import type { JSX } from 'preact';
import { type Option, Select, Slider } from '../../../components/controls.tsx';
import { Panel } from '../../../components/panel.tsx';
import { type DroppedTable, TableDrop } from '../../../data/table-drop.tsx';
import { TOY_OPTIONS, TOYS } from '../../../data/toys.ts';
import { formatNumber } from '../../../format.ts';
import { changeOfTask, type TaskName, type TrainState, type Update } from '../settings.ts';
import type { Snapshot } from '../snapshot.ts';
import { TableColumns } from './table-columns.tsx';

const TASK_OPTIONS: readonly Option<TaskName>[] = [
  ...TOY_OPTIONS,
  { value: 'dac-gain', label: 'DAC gain', group: 'The papers' },
  { value: 'rf-impairments', label: 'RF impairments', group: 'The papers' },
  { value: 'table', label: 'Your table', group: 'A file' },
];

const ABOUT: Partial<Record<TaskName, string>> = {
  'dac-gain':
    'From a list of radio carriers, predict the shape (k, b) and scale (s) of their summed amplitude. ' +
    'With far fewer rows than the paper, from shorter signals, a network easily overfits.',
  'rf-impairments':
    "From the 8,176 numbers of a received frame, at 20 dB SNR, predict its transmitter's six faults. " +
    'As in the paper, a shared trunk feeds four heads: for the two gains, for each angle, and for the two offsets.',
};

const ROW_STOPS = [20, 30, 50, 100, 200, 500, 1000, 2000, 5000];

interface DataSettingsProps {
  readonly state: TrainState;
  readonly update: Update;
  readonly dropped?: DroppedTable;
  readonly snapshot?: Snapshot;
  onTable(dropped: DroppedTable): void;
}

export function DataSettings({ state, update, dropped, snapshot, onTable }: DataSettingsProps): JSX.Element {
  const { data, rows, noise, target, ignore } = state;
  const table = data === 'table' ? dropped : undefined;
  const counts = snapshot && Object.values(snapshot.rowCounts).map(formatNumber);
  const split = counts && `It trains on ${counts[0]} rows, and ${counts[1]} are held out to check it.`;
  const note = [ABOUT[data], ...(table?.reading ?? []), ...(snapshot?.notes ?? []), split].join(' ');
  return (
    <Panel title="Data" note={note}>
      <Select label="Task" value={data} options={TASK_OPTIONS} onChange={(to) => update(changeOfTask(state, to))} />
      {data in TOYS && (
        <div class="pair">
          <Slider label="Rows" value={rows} stops={ROW_STOPS} onChange={(rows) => update({ rows })} />
          <Slider label="Noise" value={noise} min={0} max={0.5} step={0.01} onChange={(noise) => update({ noise })} />
        </div>
      )}
      {table && <TableColumns dropped={table} {...{ target, ignore, update }} />}
      <TableDrop onTable={onTable} />
    </Panel>
  );
}
