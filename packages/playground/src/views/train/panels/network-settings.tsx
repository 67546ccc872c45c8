import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Segments, Slider, Toggle } from '../../../components/controls.tsx';
import { Layers, OPTIMIZERS } from '../../../components/network-controls.tsx';
import { Panel } from '../../../components/panel.tsx';
import { formatNumber, formatPercent } from '../../../format.ts';
import {
  changeOfCompare,
  endingInB,
  MOST_LAYERS,
  type NetworkSettings,
  networksOf,
  type TrainState,
  type Update,
  WIDTHS,
} from '../settings.ts';

const RATES = [1e-5, 3e-5, 1e-4, 2e-4, 5e-4, 0.001, 0.002, 0.003, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 3];
const DECAYS = [0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1];
const BATCH_SIZES = [4, 8, 16, 32, 64, 128, 256, 512];
const EPOCHS = [10, 20, 50, 100, 200, 300, 500, 1000, 3000];

const RUNS = [
  { value: 0, label: 'Edit A' },
  { value: 1, label: 'Edit B' },
];

export function NetworkSettingsPanels({ state, update }: { state: TrainState; update: Update }): JSX.Element {
  const [chosen, setChosen] = useState(1);
  const editing = state.compare ? chosen : 0;
  const network = networksOf(state)[editing];
  const title = (name: string): string => (state.compare ? `${name} ${'AB'[editing]}` : name);

  /** A control's value, and what it does when changed. */
  function bind<Name extends keyof NetworkSettings>(
    name: Name,
  ): { value: NetworkSettings[Name]; onChange(value: NetworkSettings[Name]): void } {
    const change = (value: NetworkSettings[Name]): Partial<NetworkSettings> => ({ [name]: value });
    return { value: network[name], onChange: (value) => update(editing ? endingInB(change(value)) : change(value)) };
  }

  function setCompare(compare: boolean): void {
    setChosen(1);
    update(changeOfCompare(state, compare));
  }

  return (
    <>
      <Panel title={title('Network')}>
        <Toggle label="Compare two settings" value={state.compare} onChange={setCompare} />
        {state.compare && <Segments label="Network to edit" value={editing} options={RUNS} onChange={setChosen} />}
        <Layers fewest={0} most={MOST_LAYERS} widths={WIDTHS} {...bind('hidden')} />
        {state.data === 'rf-impairments' && <Toggle label="The paper's four heads" {...bind('withHeads')} />}
        <Toggle label="Batch norm" {...bind('batchNorm')} />
        <Slider label="Dropout" min={0} max={0.8} step={0.05} format={formatPercent} {...bind('dropout')} />
      </Panel>
      <Panel title={title('Optimiser')}>
        <Segments label="Method" options={OPTIMIZERS} {...bind('optimizer')} />
        <Slider label="Learning rate" stops={RATES} {...bind('learningRate')} />
        <Slider
          label="Decay"
          stops={DECAYS}
          format={(share) => (share === 1 ? 'none' : `to ${formatNumber(100 * share)}% of it`)}
          {...bind('decay')}
        />
        <Slider label="Batch size" stops={BATCH_SIZES} {...bind('batchSize')} />
        <div class="pair">
          <Slider label="Epochs" value={state.epochs} stops={EPOCHS} onChange={(epochs) => update({ epochs })} />
          <Slider label="Seed" value={state.seed} min={0} max={20} step={1} onChange={(seed) => update({ seed })} />
        </div>
      </Panel>
    </>
  );
}
