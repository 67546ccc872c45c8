import { rowRange } from '@radiograd/core';
import type { JSX } from 'preact';
import { Figures, Panel } from '../../../components/panel.tsx';
import { formatNumber } from '../../../format.ts';
import { Chart, type Series } from '../../../plot/chart.tsx';
import type { Snapshot } from '../snapshot.ts';
import { colorOf, titleOf } from './run.ts';

const HEIGHT = 190;

export function LossPanel({ snapshot }: { snapshot: Snapshot }): JSX.Element {
  const lines = snapshot.runs.flatMap((run) => {
    const color = colorOf({ snapshot, run });
    const title = (label: string): string => titleOf({ snapshot, run }, label);
    return [
      { label: title('training'), mark: 'dashes', color, size: 1.25, x: run.epochs, y: run.losses },
      { label: title('held out'), mark: 'line', color, x: run.epochs, y: run.validationLosses },
    ] as const;
  });
  // A line needs two points, and the first step gives one.
  const tips = lines.map(
    ({ color, x, y }): Series => ({ mark: 'dots', color, size: 3, x: x.slice(-1), y: y.slice(-1) }),
  );
  const latest = Math.max(1, ...snapshot.runs.map(({ epochs }) => epochs.at(-1) ?? 0));
  return (
    <Panel
      title="Loss"
      class="loss"
      actions={<Figures items={lines.map(({ label, y }) => [label, formatNumber(y[y.length - 1] ?? Number.NaN)])} />}
      note="Mean squared error, scaled so that guessing the mean scores 1. If the held-out loss climbs while the training loss falls, the network is memorising noise."
    >
      <Chart
        label="The losses so far"
        height={HEIGHT}
        x={{ label: 'epoch', domain: [0, 1.02 * Math.ceil(latest)] }}
        y={{ label: 'loss', log: true }}
        series={[...lines, ...tips]}
      />
    </Panel>
  );
}

export function RatePanel({ snapshot }: { snapshot: Snapshot }): JSX.Element {
  const runs = snapshot.runs.map((run) => {
    const next = Math.min(Math.floor(run.epochs.at(-1) ?? 0), run.rates.length - 1);
    const color = colorOf({ snapshot, run });
    const x = rowRange(1, run.rates.length + 1);
    const series: Series[] = [
      { label: titleOf({ snapshot, run }, 'schedule'), mark: 'area', color, size: 1.5, x, y: run.rates },
      { mark: 'dots', color, size: 5, x: [next + 1], y: [run.rates[next]] },
    ];
    return { series, figure: [titleOf({ snapshot, run }, 'now'), formatNumber(run.rates[next])] as const };
  });
  const highest = Math.max(...snapshot.runs.map(({ rates }) => rates[0]));
  return (
    <Panel
      title="Learning rate"
      class="rate"
      actions={<Figures items={runs.map(({ figure }) => figure)} />}
      note="It scales how far each step moves the weights. Long steps explore, and the decay shortens them so that the loss can settle."
    >
      <Chart
        label="The learning rate of each epoch"
        height={HEIGHT}
        x={{ label: 'epoch', domain: [0, snapshot.runs[0].rates.length] }}
        y={{ label: '', domain: [0, 1.1 * highest] }}
        series={runs.flatMap(({ series }) => series)}
      />
    </Panel>
  );
}
