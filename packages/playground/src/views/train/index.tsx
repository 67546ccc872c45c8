import { columnOf } from '@radiograd/core';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { z } from 'zod';
import { Select, Slider } from '../../components/controls.tsx';
import { Notice, Panel } from '../../components/panel.tsx';
import { TableDrop } from '../../data/table-drop.tsx';
import { sampleToy, TOY_NAMES, TOY_OPTIONS } from '../../data/toys.ts';
import { Chart } from '../../plot/chart.tsx';
import { useUrlState } from '../../url-state.ts';

const schema = z.object({ data: z.enum(TOY_NAMES).default('sine'), noise: z.number().min(0).max(0.5).default(0.1) });

export function View(): JSX.Element {
  const [{ data, noise }, update, problem] = useUrlState(schema);
  const [reading, setReading] = useState<readonly string[]>([]);
  const { x, y } = sampleToy(data, 200, noise, 0);
  return (
    <>
      <Notice>{problem}</Notice>
      <div class="workbench">
        <Panel title="Data" note={reading.join(' ')}>
          <Select label="Task" value={data} options={TOY_OPTIONS} onChange={(data) => update({ data })} />
          <Slider label="Noise" value={noise} min={0} max={0.5} step={0.01} onChange={(noise) => update({ noise })} />
          <TableDrop onTable={(dropped) => setReading(dropped.reading)} />
        </Panel>
        <Panel title="The rows">
          <Chart
            label="The rows"
            x={{ label: 'x' }}
            y={{ label: 'y' }}
            series={[{ label: 'rows', mark: 'dots', color: 'blue', x: columnOf(x, 0), y: y.values }]}
          />
        </Panel>
      </div>
    </>
  );
}
