import type { JSX } from 'preact';
import { type Option, Select } from '../../components/controls.tsx';
import { Panel } from '../../components/panel.tsx';
import { type DroppedTable, TableDrop } from '../../data/table-drop.tsx';
import { TOY_OPTIONS } from '../../data/toys.ts';
import { type ColumnChoice, firstChoice, numberColumns } from './sample.ts';
import { SettingSlider } from './setting-slider.tsx';
import type { ControlsProps } from './state.ts';

/** A user's table and the columns to draw. It cannot be in the URL, so it lasts only while the view is open. */
export type OwnData = DroppedTable & ColumnChoice;

interface DataPanelProps extends ControlsProps {
  readonly own?: OwnData;
  readonly remark?: string;
  onOwn(own: OwnData | undefined): void;
}

const NO_COLUMN = -1;

function ColumnSelects({ own, onOwn }: { own: OwnData; onOwn(own: OwnData): void }): JSX.Element {
  const {
    table,
    inputs: [first, second = NO_COLUMN],
    target,
  } = own;
  const options: Option<number>[] = numberColumns(table).map((value) => ({ value, label: table.columns[value].name }));
  const setInputs = (...inputs: number[]): void => onOwn({ ...own, inputs: inputs.filter((at) => at !== NO_COLUMN) });
  return (
    <>
      <Select label="First input" value={first} options={options} onChange={(place) => setInputs(place, second)} />
      <Select
        label="Second input"
        value={second}
        options={[{ value: NO_COLUMN, label: 'None' }, ...options]}
        onChange={(place) => setInputs(first, place)}
      />
      <Select label="Target" value={target} options={options} onChange={(target) => onOwn({ ...own, target })} />
    </>
  );
}

export function DataPanel({ own, remark, onOwn, ...props }: DataPanelProps): JSX.Element {
  const { state, update } = props;
  const notes = [...(own?.reading ?? []), remark, 'A quarter of the rows are held out from training.'];
  return (
    <Panel title="Data" note={notes.filter(Boolean).join(' ')}>
      {own ? (
        <ColumnSelects own={own} onOwn={onOwn} />
      ) : (
        <>
          <Select label="Function" value={state.data} options={TOY_OPTIONS} onChange={(data) => update({ data })} />
          <SettingSlider name="rows" label="Rows" stops={[20, 40, 80, 160, 300, 500, 1000]} {...props} />
          <SettingSlider name="noise" label="Noise" step={0.01} {...props} />
        </>
      )}
      <div class="row">
        <button type="button" onClick={() => update({ seed: state.seed + 1 })}>
          Draw again
        </button>
        {own && (
          <button type="button" onClick={() => onOwn(undefined)}>
            Back to toy data
          </button>
        )}
      </div>
      <TableDrop onTable={(dropped) => onOwn({ ...dropped, ...firstChoice(dropped.table) })} />
    </Panel>
  );
}
