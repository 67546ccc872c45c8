import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Select, Toggle } from '../../../components/controls.tsx';
import type { DroppedTable } from '../../../data/table-drop.tsx';
import type { Update } from '../settings.ts';
import { type ColumnRoles, targetOptions } from '../table-choice.ts';

interface TableColumnsProps extends ColumnRoles {
  readonly dropped: DroppedTable;
  readonly update: Update;
}

function Choices({ dropped, target, ignore, update }: TableColumnsProps): JSX.Element {
  const others = dropped.table.columns.flatMap(({ name }, place) =>
    place + 1 === target ? [] : { name, position: place + 1 },
  );
  const use = (position: number, isUsed: boolean): void =>
    update({ ignore: isUsed ? ignore.filter((other) => other !== position) : [...ignore, position] });
  return (
    <>
      <Select
        label="Predict"
        value={target}
        options={targetOptions(dropped)}
        onChange={(to) => update({ target: to })}
      />
      <fieldset class="inputs">
        <legend>Inputs</legend>
        <div>
          {others.map(({ name, position }) => (
            <Toggle
              key={position}
              label={name}
              value={!ignore.includes(position)}
              onChange={(isUsed) => use(position, isUsed)}
            />
          ))}
        </div>
      </fieldset>
    </>
  );
}

/** A table may have thousands of columns, so their controls are not made again for each snapshot. */
export function TableColumns(props: TableColumnsProps): JSX.Element {
  return useMemo(() => <Choices {...props} />, [props.dropped, props.target, props.ignore.join()]);
}
