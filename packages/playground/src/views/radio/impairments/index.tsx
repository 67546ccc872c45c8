import { IMPAIRMENT_NAMES, IMPAIRMENT_RANGES, type Signal } from '@radiograd/radio/frame';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Slider, Toggle } from '../../../components/controls.tsx';
import { Notice, Panel } from '../../../components/panel.tsx';
import { formatNumber } from '../../../format.ts';
import { Chart, type Series } from '../../../plot/chart.tsx';
import { useUrlState } from '../../../url-state.ts';
import { useLatest, useWorker } from '../../../use-worker.ts';
import { ErrorChart, EstimateTable } from './estimates.tsx';
import type { ImpairmentWorker, Measurement } from './impairments.worker.ts';
import { IMPAIRMENTS, SNR_RANGE_DB, schema, UNIMPAIRED } from './state.ts';
import './impairments.css';

const REACH = 2;

function Constellation({ received, outlines }: Measurement): JSX.Element {
  const of = ({ re, im }: Signal): Pick<Series, 'x' | 'y'> => ({ x: re, y: im });
  return (
    <Chart
      label="The received constellation"
      x={{ label: 'I', domain: [-REACH, REACH] }}
      y={{ label: 'Q', domain: [-REACH, REACH] }}
      height={400}
      equalScales
      series={[
        { label: 'received', mark: 'dots', color: 'blue', size: 1.6, opacity: 0.6, ...of(received) },
        { label: 'ideal', mark: 'dashes', color: 'muted', size: 1.25, ...of(outlines.ideal) },
        { label: 'truth', mark: 'line', color: 'text', size: 1.25, ...of(outlines.truth) },
        { label: 'least squares', mark: 'dashes', color: 'orange', size: 3, ...of(outlines.estimate) },
      ]}
    />
  );
}

function Results(measurement: Measurement): JSX.Element {
  return (
    <>
      <Panel
        title="The constellation"
        note="The gains stretch QPSK's square, the angle ψ shears it, φ turns it (both in radians) and the offsets shift it. Echoes smear the four clouds into one, but a fit that knows the channel still finds the corners."
      >
        <Constellation {...measurement} />
        <p class="formula">
          <span>
            y = e<sup>jφ</sup> (Ig Re x + j Qg e<sup>−jψ</sup> Im x) + Io + j Qo
          </span>
        </p>
      </Panel>
      <Panel
        title="The estimates"
        note="Least squares fits the 1,022 known symbols of the preamble, and comes near the Cramér-Rao bound, which no unbiased estimate beats. The posterior mean also knows the sliders' ranges, which helps at a low SNR. Take a gain to 0, and its rail's angle is lost."
      >
        <EstimateTable {...measurement} />
        <ErrorChart {...measurement} />
      </Panel>
    </>
  );
}

export function View(): JSX.Element {
  const [state, update, problem] = useUrlState(schema);
  const worker = useWorker<ImpairmentWorker>(new URL('./impairments.worker.ts', import.meta.url));
  const { value, error, busy } = useLatest(() => worker.measure(state), [state]);
  const results = useMemo(() => value && <Results {...value} />, [value]);
  return (
    <>
      <Notice>{problem}</Notice>
      <div class="workbench around-plots">
        <Panel
          title="Transmitter"
          actions={
            <button type="button" onClick={() => update(UNIMPAIRED)}>
              Make it ideal
            </button>
          }
        >
          <div class="impairment-sliders">
            {IMPAIRMENT_NAMES.map((name) => (
              <Slider
                key={name}
                label={IMPAIRMENTS[name].label}
                min={IMPAIRMENT_RANGES[name][0]}
                max={IMPAIRMENT_RANGES[name][1]}
                step={0.01}
                value={state[name]}
                onChange={(value) => update({ [name]: value })}
              />
            ))}
          </div>
        </Panel>
        <div class="columns" aria-busy={busy}>
          <Notice error={error} />
          {results}
        </div>
        <Panel title="Channel">
          <Slider
            label="SNR"
            {...SNR_RANGE_DB}
            value={state.snrDb}
            format={(db) => `${formatNumber(db)} dB`}
            onChange={(snrDb) => update({ snrDb })}
          />
          <Toggle label="Echoes" value={state.echoes} onChange={(echoes) => update({ echoes })} />
          <button type="button" onClick={() => update({ seed: state.seed + 1 })}>
            Draw new noise
          </button>
        </Panel>
      </div>
    </>
  );
}
