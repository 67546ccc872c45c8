import type { JSX } from 'preact';
import { Segments, Slider, Toggle } from '../../components/controls.tsx';
import { Layers, OPTIMIZERS } from '../../components/network-controls.tsx';
import { Panel } from '../../components/panel.tsx';
import { MOST_LAYERS, MOST_ROWS, MOST_UNITS, type StepState, type Update } from './state.ts';

const LOSSES = [
  { value: 'mse', label: 'MSE' },
  { value: 'mae', label: 'MAE' },
  { value: 'huber', label: 'Huber' },
] as const;

const WIDTHS = Array.from({ length: MOST_UNITS }, (_, place) => place + 1);

export function Settings({ state, update }: { state: StepState; update: Update }): JSX.Element {
  const { hidden } = state;
  return (
    <Panel title="Network" class="step-settings" actions={<code>{[2, ...hidden, 1].join(' → ')}</code>}>
      <Layers value={hidden} fewest={1} most={MOST_LAYERS} widths={WIDTHS} onChange={(to) => update({ hidden: to })} />
      <div class="pair">
        <Slider
          label="Batch size"
          value={state.rows}
          min={2}
          max={MOST_ROWS}
          step={1}
          onChange={(rows) => update({ rows })}
        />
        <Slider label="Seed" value={state.seed} min={0} max={20} step={1} onChange={(seed) => update({ seed })} />
        <Toggle label="Batch norm" value={state.batchNorm} onChange={(batchNorm) => update({ batchNorm })} />
        <Toggle label="Dropout" value={state.dropout} onChange={(dropout) => update({ dropout })} />
      </div>
      <Segments label="Loss" options={LOSSES} value={state.loss} onChange={(loss) => update({ loss })} />
      <Segments
        label="Optimiser"
        options={OPTIMIZERS}
        value={state.optimizer}
        onChange={(optimizer) => update({ optimizer })}
      />
    </Panel>
  );
}
