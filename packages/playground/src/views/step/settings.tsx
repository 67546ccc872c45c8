import type { JSX } from 'preact';
import { Segments, Slider, Toggle } from '../../components/controls.tsx';
import { Panel } from '../../components/panel.tsx';
import { MOST_LAYERS, MOST_ROWS, MOST_UNITS, type StepState, type Update } from './state.ts';

const LOSSES = [
  { value: 'mse', label: 'MSE' },
  { value: 'mae', label: 'MAE' },
  { value: 'huber', label: 'Huber' },
] as const;

const OPTIMIZERS = [
  { value: 'sgd', label: 'Momentum' },
  { value: 'adam', label: 'Adam' },
] as const;

export function Settings({ state, update }: { state: StepState; update: Update }): JSX.Element {
  const { hidden } = state;
  const withLayers = (length: number): number[] => Array.from({ length }, (_, layer) => hidden[layer] ?? hidden[0]);
  const upTo = (max: number, min = 1): { min: number; max: number; step: number } => ({ min, max, step: 1 });
  return (
    <Panel title="Network" class="step-settings" actions={<code>{[2, ...hidden, 1].join(' → ')}</code>}>
      <div class="step-controls">
        <Slider
          label="Hidden layers"
          {...upTo(MOST_LAYERS)}
          value={hidden.length}
          onChange={(layers) => update({ hidden: withLayers(layers) })}
        />
        {hidden.map((units, layer) => (
          <Slider
            key={layer}
            label={`Layer ${layer + 1} units`}
            {...upTo(MOST_UNITS)}
            value={units}
            onChange={(value) => update({ hidden: hidden.with(layer, value) })}
          />
        ))}
        <Slider label="Batch rows" {...upTo(MOST_ROWS, 2)} value={state.rows} onChange={(rows) => update({ rows })} />
        <Slider label="Seed" {...upTo(20, 0)} value={state.seed} onChange={(seed) => update({ seed })} />
      </div>
      <div class="step-controls">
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
