import { columnOf, type Matrix } from '@radiograd/core';
import { score } from '@radiograd/experiment/metrics';
import type { JSX } from 'preact';
import { Segments } from '../../../components/controls.tsx';
import { Figures, Notice, Panel } from '../../../components/panel.tsx';
import { gridOver } from '../../../data/toys.ts';
import { formatNumber, formatR2 } from '../../../format.ts';
import { extentOf, type Frame } from '../../../plot/axes.ts';
import { Chart, type Series } from '../../../plot/chart.tsx';
import { divergingScale, heatImage } from '../../../plot/colors.ts';
import type { Snapshot } from '../snapshot.ts';
import { colorOf, type RunProps, titleOf } from './run.ts';

const HEIGHT = 310;

/** The span of a target, with some room on both sides. It holds still while the predictions move. */
function rangeOf({ training, validation }: Snapshot, target: number): [number, number] {
  const [low, high] = extentOf([training, validation].map(({ y }) => columnOf(y, target)));
  return [low - (high - low) / 12, high + (high - low) / 12];
}

function Curve(props: RunProps): JSX.Element {
  const { training, validation, ranges, features, targets } = props.snapshot;
  const { sweep } = props.run.predictions;
  const pointsOf = ({ x, y }: Snapshot['training']): Pick<Series, 'x' | 'y'> => ({ x: x?.values ?? [], y: y.values });
  const line = { x: gridOver(ranges, sweep.rows).values, y: sweep.values };
  return (
    <Chart
      label="The rows, and the network's curve through them"
      height={HEIGHT}
      x={{ label: features[0], domain: ranges[0] }}
      y={{ label: targets[0], domain: rangeOf(props.snapshot, 0) }}
      series={[
        { label: 'training', mark: 'dots', color: 'muted', opacity: 0.5, ...pointsOf(training) },
        { label: 'held out', mark: 'rings', color: 'text', size: 2.5, opacity: 0.8, ...pointsOf(validation) },
        { label: 'network', mark: 'line', color: colorOf(props), size: 3, ...line },
      ]}
    />
  );
}

function Surface({ snapshot, run }: RunProps): JSX.Element {
  const { training, validation, ranges, features, targets } = snapshot;
  const range = extentOf([training.y.values, validation.y.values]);
  function draw({ context, colors, x, y }: Frame): void {
    const color = divergingScale(colors, ...range);
    const { values } = run.predictions.sweep;
    const [[left, right], [bottom, top]] = [x.range(), y.range()];
    context.drawImage(heatImage(values, Math.sqrt(values.length), color, range), left, top, right - left, bottom - top);
    for (const rows of [training, validation]) {
      const places = (rows.x as Matrix).values;
      context.strokeStyle = rows === training ? colors.surface : colors.text;
      rows.y.values.forEach((target, row) => {
        context.fillStyle = color(target);
        context.beginPath();
        context.arc(x(places[2 * row]), y(places[2 * row + 1]), 3, 0, 2 * Math.PI);
        context.fill();
        context.stroke();
      });
    }
  }
  return (
    <div>
      <Chart
        label="The network's prediction over both inputs, under the rows"
        height={HEIGHT}
        x={{ label: features[0], domain: ranges[0] }}
        y={{ label: features[1], domain: ranges[1] }}
        series={[]}
        under={draw}
      />
      <p class="ramp">
        {targets[0]} = {formatNumber(range[0])} <i /> {formatNumber(range[1])}
      </p>
    </div>
  );
}

function AgainstTruth(props: RunProps & { target: number }): JSX.Element {
  const { snapshot, run, target } = props;
  const domain = rangeOf(snapshot, target);
  const pointsOf = (part: 'training' | 'validation'): Pick<Series, 'x' | 'y'> => ({
    x: columnOf(snapshot[part].y, target),
    y: columnOf(run.predictions[part], target),
  });
  return (
    <Chart
      label="Predictions against the true values"
      height={HEIGHT}
      x={{ label: `true ${snapshot.targets[target]}`, domain }}
      y={{ label: 'predicted', domain }}
      series={[
        { label: 'training', mark: 'dots', color: 'muted', opacity: 0.4, ...pointsOf('training') },
        { label: 'held out', mark: 'rings', color: colorOf(props), size: 2.5, ...pointsOf('validation') },
        { label: 'perfect', mark: 'dashes', color: 'text', size: 1, x: domain, y: domain },
      ]}
    />
  );
}

/** By the number of inputs that can be drawn. */
const PLOTS = [
  { Plot: AgainstTruth, note: 'Each point is a row. The nearer the dashed line, the better it is predicted.' },
  { Plot: Curve, note: "A ReLU network's curve is straight pieces joined end to end: more units make more bends." },
  {
    Plot: Surface,
    note: "The background is the prediction, and a dot is a row's true value: with a good fit they match. Held-out rows have a strong outline.",
  },
];

interface FitProps extends RunProps {
  readonly target: number;
  onTarget(target: number): void;
  onDownload(): void;
}

export function FitPanel(props: FitProps): JSX.Element {
  const { snapshot, run, target, onTarget, onDownload } = props;
  const { Plot, note } = PLOTS[snapshot.ranges.length];
  const targets = snapshot.targets.map((label, value) => ({ label, value }));
  const r2Of = (part: 'training' | 'validation'): string =>
    formatR2(score(snapshot[part].y, run.predictions[part]).perTarget[target].r2);
  const canDownload = run.steps > 0 && !run.divergedInEpoch;
  const download = (
    <button type="button" title="A file for radiograd predict" disabled={!canDownload} onClick={onDownload}>
      Download model
    </button>
  );
  return (
    <Panel title={titleOf(props, 'Fit')} class="fit" note={note} actions={download}>
      {run.divergedInEpoch && (
        <Notice error={`Training diverged in epoch ${run.divergedInEpoch}. Lower the learning rate.`} />
      )}
      {targets.length > 1 && <Segments label="Target" value={target} options={targets} onChange={onTarget} />}
      <Plot {...props} />
      <Figures
        items={[
          ['Training R²', r2Of('training')],
          ['Held-out R²', r2Of('validation')],
        ]}
      />
    </Panel>
  );
}
