import type { JSX } from 'preact';
import type { Axis, Frame } from '../../../plot/axes.ts';
import { Chart, type Series } from '../../../plot/chart.tsx';
import { shade } from '../../../plot/shade.ts';
import type { Curves, GainScene } from './gain.worker.ts';
import { amplitudeOf, RANGES } from './state.ts';

type SceneProps = { readonly scene: GainScene };

/** The series is tuned to the advised level, and is rounding noise far below that one's probability. */
export const leastProbability = ({ advice }: GainScene): number =>
  Math.min(1e-5, 10 ** Math.floor(Math.log10(advice.clipProbability) - 1)) || 1e-5;

const seriesOf = ({ analytic, simulated }: Curves): Series[] => [
  { label: 'simulated', mark: 'dots', color: 'blue', size: 2.5, ...simulated },
  { label: 'analytic', mark: 'line', color: 'orange', ...analytic },
];

const WAVEFORM_VOLTS = 1.8;

export function WaveformChart({ scene: { waveform, output, gainDb } }: SceneProps): JSX.Element {
  const x = waveform.microseconds;
  const wanted = waveform.volts.map((volts) => amplitudeOf(gainDb) * volts);
  function shadeBeyondRange(frame: Frame): void {
    for (const side of [-1, 1]) shade(frame, frame.x.domain(), [side, side * WAVEFORM_VOLTS], frame.colors.red);
  }
  return (
    <Chart
      label="The waveform through the converter"
      x={{ label: 'time, µs', domain: [0, x[x.length - 1]] }}
      y={{ label: 'volts, after the gain', domain: [-WAVEFORM_VOLTS, WAVEFORM_VOLTS] }}
      series={[
        { label: 'wanted', mark: 'line', color: 'red', size: 1.25, x, y: wanted },
        { label: 'rounded and clipped', mark: 'line', color: 'blue', x, y: output },
      ]}
      under={shadeBeyondRange}
    />
  );
}

interface MagnitudeChartProps extends SceneProps {
  readonly label: string;
  readonly y: Axis;
  readonly curves: Curves;
}

/** Against the magnitude before the gain, so that the curves stand still and the level of clipping moves. */
function MagnitudeChart({ scene, label, y, curves }: MagnitudeChartProps): JSX.Element {
  const greatest = Math.max(...curves.analytic.x);
  const clipsAt = Math.min(greatest, 1 / amplitudeOf(scene.gainDb));
  return (
    <Chart
      label={label}
      x={{ label: 'magnitude before the gain, V', domain: [0, greatest] }}
      y={y}
      series={[...seriesOf(curves), { label: 'clipped', mark: 'area', color: 'red', x: [], y: [] }]}
      height={230}
      under={(frame) => shade(frame, [clipsAt, greatest], frame.y.domain(), frame.colors.red)}
    />
  );
}

export function DensityChart({ scene }: SceneProps): JSX.Element {
  const highest = Math.max(...scene.density.analytic.y, ...scene.density.simulated.y);
  return (
    <MagnitudeChart
      label="The magnitude's density"
      scene={scene}
      curves={scene.density}
      y={{ label: 'density, 1/V', domain: [0, 1.08 * highest] }}
    />
  );
}

export function TailChart({ scene }: SceneProps): JSX.Element {
  const y = { label: 'share above', log: true, domain: [leastProbability(scene), 1] } as const;
  return <MagnitudeChart label="The share of samples above each magnitude" scene={scene} curves={scene.tail} y={y} />;
}

export function SqnrChart({ scene, onGain }: SceneProps & { onGain(gainDb: number): void }): JSX.Element {
  const { advice, gainDb, sqnrDb } = scene;
  const bestDb = Number(advice.sqnrDb);
  return (
    <Chart
      label="SQNR against gain"
      x={{ label: 'gain, dB', domain: [RANGES.gainDb.min, RANGES.gainDb.max] }}
      y={{ label: 'SQNR, dB', domain: [0, 1.1 * bestDb] }}
      series={[
        ...seriesOf(scene.sqnrDbByGainDb),
        { label: 'best', mark: 'rings', color: 'text', size: 8, x: [advice.gainDb], y: [bestDb] },
        { label: 'yours', mark: 'dots', color: 'green', size: 5.5, x: [gainDb], y: [sqnrDb] },
      ]}
      height={230}
      onPoint={onGain}
    />
  );
}
