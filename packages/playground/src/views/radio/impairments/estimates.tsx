import { IMPAIRMENT_NAMES, type ImpairmentName } from '@radiograd/radio/frame';
import type { JSX } from 'preact';
import type { Frame } from '../../../plot/axes.ts';
import { Chart } from '../../../plot/chart.tsx';
import { shade } from '../../../plot/shade.ts';
import type { Measurement } from './impairments.worker.ts';
import { IMPAIRMENTS } from './state.ts';

const formatEstimate = (value: number): string => (Number.isFinite(value) ? value.toFixed(4).replace('-', '−') : '∞');

export function EstimateTable({ truth, leastSquares, posterior, leastVariances }: Measurement): JSX.Element {
  return (
    <table class="numbers">
      <thead>
        <tr>
          <td />
          <th>Truth</th>
          <th>Least squares</th>
          <th>Posterior mean</th>
          <th>Bound σ</th>
        </tr>
      </thead>
      <tbody>
        {IMPAIRMENT_NAMES.map((name) => (
          <tr key={name}>
            <th scope="row">{IMPAIRMENTS[name].symbol}</th>
            {[truth[name], leastSquares[name], posterior[name], Math.sqrt(leastVariances[name])].map(
              (value, column) => (
                <td key={column}>{formatEstimate(value)}</td>
              ),
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The axis changes in few, large steps, so that the bands can be seen to grow and shrink. */
const REACHES = [0.005, 0.05, 0.5, 2, 2 * Math.PI];

export function ErrorChart({ truth, leastSquares, posterior, leastVariances }: Measurement): JSX.Element {
  const errorsOf = (estimate: Measurement['truth']): number[] =>
    IMPAIRMENT_NAMES.map((name) => estimate[name] - truth[name]);
  const bandOf = (name: ImpairmentName): number => 2 * Math.sqrt(leastVariances[name]);
  const needed = Math.max(
    ...[leastSquares, posterior].flatMap(errorsOf).map(Math.abs),
    ...IMPAIRMENT_NAMES.map(bandOf).filter(Number.isFinite),
  );
  const reach = REACHES.find((each) => each >= needed) ?? REACHES[REACHES.length - 1];
  const placesAt = (offset: number): number[] => IMPAIRMENT_NAMES.map((_, place) => place + offset);
  function drawBands(frame: Frame): void {
    IMPAIRMENT_NAMES.forEach((name, place) => {
      const band = Math.min(bandOf(name), reach);
      shade(frame, [place - 0.3, place + 0.3], [-band, band], frame.colors.green);
    });
  }
  return (
    <Chart
      label="Each estimate's error"
      x={{
        label: '',
        domain: [-0.5, 5.5],
        ticks: placesAt(0),
        format: (place) => IMPAIRMENTS[IMPAIRMENT_NAMES[place]].symbol,
      }}
      y={{ label: 'estimate − truth', domain: [-reach, reach] }}
      series={[
        {
          label: 'least squares',
          mark: 'dots',
          color: 'orange',
          size: 4.5,
          x: placesAt(-0.12),
          y: errorsOf(leastSquares),
        },
        { label: 'posterior mean', mark: 'rings', color: 'purple', size: 4, x: placesAt(0.12), y: errorsOf(posterior) },
        { label: '±2σ of the bound', mark: 'area', color: 'green', x: [], y: [] },
      ]}
      height={220}
      under={drawBands}
    />
  );
}
