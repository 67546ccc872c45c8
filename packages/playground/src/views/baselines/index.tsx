import type { ComponentType, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Segments } from '../../components/controls.tsx';
import { Notice, Panel } from '../../components/panel.tsx';
import { rememberLast } from '../../remember-last.ts';
import { useUrlState } from '../../url-state.ts';
import { useLatest, useWorker } from '../../use-worker.ts';
import type { Baselines, Drawn } from './baselines.worker.ts';
import { DataPanel, type OwnData } from './data-panel.tsx';
import type { DrawingProps } from './fit-panel.tsx';
import * as forest from './models/forest.tsx';
import * as gbrt from './models/gbrt.tsx';
import * as knn from './models/knn.tsx';
import * as linear from './models/linear.tsx';
import * as svr from './models/svr.tsx';
import * as tree from './models/tree.tsx';
import { sampleOfTable, sampleOfToy } from './sample.ts';
import { BASELINES, type Baseline, type ControlsProps, schema } from './state.ts';
import './baselines.css';

interface ModelView<Name extends Baseline> {
  readonly title: string;
  readonly Controls: ComponentType<ControlsProps>;
  readonly Drawing: ComponentType<DrawingProps<Name>>;
}

const MODELS: { [Name in Baseline]: ModelView<Name> } = { linear, knn, tree, forest, gbrt, svr };
const MODEL_OPTIONS = BASELINES.map((value) => ({ value, label: MODELS[value].title }));

/** Of the model that was last fitted, which for a moment may not be the chosen one. */
function LatestDrawing<Name extends Baseline>({ model, ...props }: Drawn<Name> & ControlsProps): JSX.Element {
  const Drawing: ComponentType<DrawingProps<Name>> = MODELS[model].Drawing;
  return <Drawing {...props} />;
}

export function View(): JSX.Element {
  const [state, update, problem] = useUrlState(schema);
  const [own, setOwn] = useState<OwnData>();
  const worker = useWorker<Baselines>(new URL('./baselines.worker.ts', import.meta.url));

  // Turning the surface needs nothing from the worker.
  const { turn: _, ...settings } = state;
  const { data, rows, noise, seed } = state;
  // Drawn once, but only when asked for, so that a table's fault is shown as the worker's are.
  const drawSample = useMemo(
    () => rememberLast(() => (own ? sampleOfTable(own.table, own, seed) : sampleOfToy(data, rows, noise, seed))),
    [own, data, rows, noise, seed],
  );
  const { value, error, busy } = useLatest(async () => {
    const sample = drawSample();
    return { drawn: await worker.draw(sample, state), remark: sample.remark };
  }, [drawSample, ...Object.values(settings)]);

  // Unchanged elements are not drawn again, so a slider's move costs one drawing and not two.
  const drawing = useMemo(
    () => value && <LatestDrawing {...value.drawn} state={state} update={update} />,
    [value, state.query, state.turn],
  );
  const { Controls } = MODELS[state.model];
  return (
    <>
      <Notice>{problem}</Notice>
      <div class="model-choice">
        <Segments label="Model" value={state.model} options={MODEL_OPTIONS} onChange={(model) => update({ model })} />
      </div>
      <div class="workbench around-plots">
        <Panel title="Settings">
          <Controls state={state} update={update} />
        </Panel>
        <div class="stack" aria-busy={busy}>
          <Notice error={error} />
          {drawing}
        </div>
        <DataPanel {...{ state, update, own }} remark={value?.remark} onOwn={setOwn} />
      </div>
    </>
  );
}
