import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Slider } from '../../../components/controls.tsx';
import { Figures, Notice, Panel } from '../../../components/panel.tsx';
import { formatNumber } from '../../../format.ts';
import { useUrlState } from '../../../url-state.ts';
import { useLatest, useWorker } from '../../../use-worker.ts';
import { CarrierEditor } from './carrier-editor.tsx';
import { DensityChart, leastProbability, SqnrChart, TailChart, WaveformChart } from './charts.tsx';
import type { GainScene, GainWorker } from './gain.worker.ts';
import { RANGES, schema, snap } from './state.ts';

const formatDb = (decibels: number): string => `${decibels.toFixed(1).replace('-', '−')} dB`;

function formatClipped(scene: GainScene): string {
  const least = leastProbability(scene);
  return scene.clipProbability < least
    ? `< ${formatNumber(100 * least)}%`
    : `${formatNumber(100 * scene.clipProbability)}%`;
}

function Statistics({ scene, onGain }: { scene: GainScene; onGain(gainDb: number): void }): JSX.Element {
  const { advice } = scene;
  const locked = [...new Set([...advice.lockedPhases, ...advice.lockedTimings])].sort((a, b) => a - b);
  return (
    <>
      <div class="columns">
        <Panel
          title="The distribution"
          note={`The line comes from the carriers' characteristic functions, and the dots from ${formatNumber(scene.samples)} samples. The more carriers, the nearer it comes to a Gaussian.`}
        >
          <DensityChart scene={scene} />
        </Panel>
        <Panel
          title="Its tail"
          note="The best gain depends on rare peaks. With more bits they are so rare that the samples run out first, and only the analysis sees them."
        >
          <TailChart scene={scene} />
        </Panel>
        <Panel
          title="The best gain"
          note="SQNR is the signal's power over that of the error. To the left rounding rules, at step² / 12, and each dB of gain wins one. To the right clipping rules, and the loss is steep."
        >
          <SqnrChart scene={scene} onGain={onGain} />
        </Panel>
      </div>
      {locked.length > 0 && (
        <Notice>
          These carriers are locked to each other or to the sample rate, and are taken at their worst start:{' '}
          {locked.join(', ')}.
          {advice.treatment === 'bound' &&
            ' The analytic curves are then a cautious stand-in, and may differ from the samples.'}
        </Notice>
      )}
    </>
  );
}

const figuresOf = (scene: GainScene): [string, string][] => [
  ['Clipped', formatClipped(scene)],
  ['SQNR', formatDb(scene.sqnrDb)],
  ['Best gain', formatDb(scene.advice.gainDb)],
  ['Best SQNR', formatDb(Number(scene.advice.sqnrDb))],
];

export function View(): JSX.Element {
  const [state, update, problem] = useUrlState(schema);
  const worker = useWorker<GainWorker>(new URL('./gain.worker.ts', import.meta.url));
  const { value: scene, error, busy } = useLatest(() => worker.draw(state), [state]);
  const setGain = (gainDb: number): void => update({ gainDb: snap('gainDb', gainDb) });
  // Rounded down, since the SQNR falls far faster above its peak than below it.
  const takeBestGain = (): void => scene && setGain(scene.advice.gainDb - RANGES.gainDb.step / 2);
  // Unchanged elements are not drawn again, so a slider's move costs one drawing and not two.
  const waveform = useMemo(() => scene && <WaveformChart scene={scene} />, [scene]);
  const statistics = useMemo(() => scene && <Statistics scene={scene} onGain={setGain} />, [scene]);
  return (
    <>
      <Notice>{problem}</Notice>
      <div class="workbench">
        <CarrierEditor carriers={state.carriers} onChange={(carriers) => update({ carriers })} />
        <div class="stack" aria-busy={busy}>
          <Notice error={error} />
          <Panel
            title="The waveform"
            actions={scene && <Figures items={figuresOf(scene)} />}
            note="Now and then the carriers peak together, and the converter cuts off whatever passes ±1 V. Lower the gain and nothing clips, but the signal spans fewer of the converter's steps."
          >
            {waveform}
            <div class="plot-sliders">
              <Slider label="Gain" {...RANGES.gainDb} value={state.gainDb} format={formatDb} onChange={setGain} />
              <Slider
                label="Converter bits"
                {...RANGES.bits}
                value={state.bits}
                onChange={(bits) => update({ bits })}
              />
              <button type="button" class="primary" onClick={takeBestGain}>
                Use the best gain
              </button>
            </div>
          </Panel>
          {statistics}
        </div>
      </div>
    </>
  );
}
