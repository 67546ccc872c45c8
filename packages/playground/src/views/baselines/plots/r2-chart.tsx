import type { JSX } from 'preact';
import { extentOf } from '../../../plot/axes.ts';
import { Chart, type Series } from '../../../plot/chart.tsx';

/** R² against a count. It has no floor, so the axis stops at -1. */
export function R2Chart({ count, series }: { count: string; series: readonly Series[] }): JSX.Element {
  const [least] = extentOf(series.map(({ y }) => y));
  const [first, last] = extentOf(series.map(({ x }) => x));
  return (
    <Chart
      label={`R² by ${count}`}
      x={{
        label: count,
        domain: [first - 0.5, last + 0.5],
        format: (tick) => (Number.isInteger(tick) ? `${tick}` : ''),
      }}
      y={{ label: 'R²', domain: [Math.max(-1, least - 0.05), 1.02] }}
      series={series}
    />
  );
}
