import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Notice } from '../../components/panel.tsx';
import type { DroppedTable } from '../../data/table-drop.tsx';
import { withoutFlags } from '../../data/without-flags.ts';
import { useUrlState } from '../../url-state.ts';
import { useWorker } from '../../use-worker.ts';
import type { LiveTraining, Setup } from './engine/live-training.worker.ts';
import { DataSettings } from './panels/data-settings.tsx';
import { NetworkSettingsPanels } from './panels/network-settings.tsx';
import { Plots } from './panels/plots.tsx';
import { Transport } from './panels/transport.tsx';
import { changeOfTask, defaultsOfTask, mlpSettingsOf, type TrainState, trainSchema } from './settings.ts';
import { rolesIn, whatIsMissing } from './table-choice.ts';
import { type Pace, useTraining } from './use-training.ts';
import './train.css';

/** It outlives the view, so that a look at another tab does not lose the table. */
let lastDropped: DroppedTable | undefined;

function setupOf(state: TrainState): Setup {
  const { data, rows, noise, target, ignore, seed } = state;
  return { task: { data, rows, noise, target, ignore, seed }, networks: mlpSettingsOf(state) };
}

function save(bytes: Uint8Array, download: string): void {
  const href = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>]));
  Object.assign(document.createElement('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href));
}

export function View(): JSX.Element {
  const [linked, update, problem] = useUrlState(trainSchema, defaultsOfTask);
  const [dropped, setDropped] = useState(lastDropped);
  const state = useMemo(() => ({ ...linked, ...(dropped && rolesIn(dropped, linked)) }), [linked, dropped]);
  const [pace, setPace] = useState<Pace>('steady');
  const [startsOpen] = useState(() => matchMedia('(min-width: 821px)').matches || state.data === 'table');
  const worker = useWorker<LiveTraining>(new URL('./engine/live-training.worker.ts', import.meta.url));

  // A layout effect runs before the one that starts the training.
  useLayoutEffect(() => {
    lastDropped = dropped;
    if (dropped) worker.keepTable(dropped.table);
  }, [dropped]);

  const missing = state.data === 'table' ? whatIsMissing(dropped, state) : undefined;
  const setup = useMemo(() => (missing ? undefined : setupOf(state)), [state, missing]);
  const training = useTraining(worker, setup, pace);
  const { snapshot, error, isStarting } = training;

  function takeTable(next: DroppedTable): void {
    // The first table after following a link is most likely the one that the link was made with.
    const roles = rolesIn(next, dropped ? { target: 0, ignore: [] } : state);
    setDropped(next);
    update({ ...changeOfTask(state, 'table'), ...roles });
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
        <div class="stack" aria-busy={training.isBusy}>
          <Notice error={error && withoutFlags(error.message)}>{missing}</Notice>
          {plots ?? (isStarting && <p class="muted">Preparing the rows and the network…</p>)}
        </div>
      </div>
    </>
  );
}
