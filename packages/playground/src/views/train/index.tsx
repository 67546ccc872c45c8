import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Notice } from '../../components/panel.tsx';
import type { DroppedTable } from '../../data/table-drop.tsx';
import { useUrlState } from '../../url-state.ts';
import { useWorker } from '../../use-worker.ts';
import type { LiveTraining, Setup } from './engine/live-training.worker.ts';
import { LossPanel, RatePanel } from './panels/curves.tsx';
import { DataSettings, targetOptions } from './panels/data-settings.tsx';
import { FitPanel } from './panels/fit.tsx';
import { LayersPanel } from './panels/layers.tsx';
import { NetworkPanel } from './panels/network.tsx';
import { NetworkSettingsPanels } from './panels/network-settings.tsx';
import { Transport } from './panels/transport.tsx';
import { changeOfTask, networksOf, type TrainState, trainSchema } from './settings.ts';
import type { Snapshot } from './snapshot.ts';
import { type Pace, useTraining } from './use-training.ts';
import './train.css';

function setupOf(state: TrainState): Setup {
  const { data, rows, noise, target, seed, epochs } = state;
  return { task: { data, rows, noise, target, seed }, networks: networksOf(state), epochs };
}

/** What the reader must do before there is anything to train on, if anything. */
function missingFrom({ data }: TrainState, dropped: DroppedTable | undefined): string | undefined {
  if (data !== 'table') return undefined;
  if (!dropped) return 'Drop a table on this page. A link holds the settings, but never the file.';
  if (targetOptions(dropped).length > 0) return undefined;
  const faults = dropped.table.columns.flatMap(({ fault }) => fault ?? []);
  return faults[0] ?? 'This table has no column of numbers to predict. Choose another.';
}

function save(bytes: Uint8Array, download: string): void {
  const href = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>]));
  Object.assign(document.createElement('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href));
}

interface PlotsProps {
  readonly snapshot: Snapshot;
  readonly isOutdated: boolean;
  onDownload(run: number): void;
}

function Plots({ snapshot, isOutdated, onDownload }: PlotsProps): JSX.Element {
  const [chosenTarget, setTarget] = useState(0);
  const target = chosenTarget < snapshot.targets.length ? chosenTarget : 0;
  const runs = snapshot.runs.map((run) => ({ snapshot, run }));
  return (
    <div class={runs.length > 1 ? 'plots compared' : 'plots'} inert={isOutdated}>
      {runs.map((props, at) => (
        <FitPanel key={at} {...props} target={target} onTarget={setTarget} onDownload={() => onDownload(at)} />
      ))}
      {runs.map((props, at) => (
        <NetworkPanel key={at} {...props} />
      ))}
      <LossPanel snapshot={snapshot} />
      <RatePanel snapshot={snapshot} />
      {runs.map((props, at) => (
        <LayersPanel key={at} {...props} />
      ))}
    </div>
  );
}

export function View(): JSX.Element {
  const [state, update, problem] = useUrlState(trainSchema);
  const [dropped, setDropped] = useState<DroppedTable>();
  const [pace, setPace] = useState<Pace>('steady');
  const [startsOpen] = useState(() => matchMedia('(min-width: 821px)').matches || state.data === 'table');
  const worker = useWorker<LiveTraining>(new URL('./engine/live-training.worker.ts', import.meta.url));

  const missing = missingFrom(state, dropped);
  const setup = useMemo(() => (missing ? undefined : setupOf(state)), [state, missing]);
  const training = useTraining(worker, setup, pace);
  const { snapshot, error, isStarting } = training;

  function takeTable(next: DroppedTable): void {
    const targets = targetOptions(next).map(({ value }) => value);
    // The first table after following a link is most likely the one that the link was made with.
    const target = !dropped && targets.includes(state.target) ? state.target : (targets.at(-1) ?? 0);
    worker.keepTable(next.table);
    setDropped(next);
    update({ ...changeOfTask(state, 'table'), target });
  }

  async function download(run: number): Promise<void> {
    save(await worker.modelFile(run), `${state.data}${state.compare ? `-${'ab'[run]}` : ''}.safetensors`);
  }

  // The plots are drawn again only for a new snapshot, so that a slider stays light to drag.
  const plots = useMemo(
    () => snapshot && <Plots snapshot={snapshot} isOutdated={isStarting} onDownload={download} />,
    [snapshot, isStarting],
  );

  return (
    <>
      <Notice>{problem}</Notice>
      <Transport training={training} epochs={state.epochs} pace={pace} onPace={setPace} />
      <div class="workbench">
        <details class="settings" open={startsOpen}>
          <summary>Data, network and optimiser</summary>
          <div class="stack">
            <DataSettings {...{ state, update, dropped, snapshot }} onTable={takeTable} />
            <NetworkSettingsPanels state={state} update={update} />
          </div>
        </details>
        <div class="stack">
          <Notice error={error}>{missing}</Notice>
          {plots}
        </div>
      </div>
    </>
  );
}
