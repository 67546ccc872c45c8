import type { JSX } from 'preact';
import type { Frame } from '../../../plot/axes.ts';
import { Chart, type Series } from '../../../plot/chart.tsx';
import { shade } from '../../../plot/shade.ts';
import { flatten } from '../regions.ts';
import { axisOf } from './formats.ts';
import { dotRadius, drawBand, drawQuery, type Pixel, type PlotProps, sharesOf, strokePath } from './marks.ts';

function drawMarks(frame: Frame, { picture, marks }: PlotProps): void {
  const { colors, x, y } = frame;
  const { train, grid, surface, target } = picture;
  const { stems, query, reach, regions, tube } = marks;
  const upright = (at: number, ends: readonly number[]): Pixel[] => ends.map((end) => [x(at), y(end)]);

  stems?.forEach((prediction, row) => {
    strokePath(frame, upright(train.x.values[row], [train.y.values[row], prediction]), colors.red, 0.45);
  });
  for (const region of regions ? flatten(regions) : []) {
    if ('sides' in region)
      strokePath(frame, upright(region.threshold, target.domain), colors.text, 0.7 ** region.depth);
    else if (region.holdsQuery) shade(frame, region.box[0], target.domain, colors.green);
  }
  if (query) strokePath(frame, upright(query.at[0], target.domain), colors.green);
  if (query && reach) shade(frame, [query.at[0] - reach[0], query.at[0] + reach[0]], target.domain, colors.green);
  if (tube !== undefined) {
    const edge = (offset: number): Pixel[] =>
      Array.from(surface, (value, at) => [x(grid.values[at]), y(value + offset)]);
    drawBand(frame, edge(tube), edge(-tube));
  }
}

/** A fit to one input. */
export function CurvePlot(props: PlotProps & { readonly lineLabel: string }): JSX.Element {
  const { label, lineLabel, picture, marks, height, onQuery } = props;
  const { inputs, target, train, heldOut, grid, surface } = picture;
  const { members = [], ringed, query } = marks;
  const size = dotRadius(train);
  const series: Series[] = members.map((y, place) => ({
    label: place === 0 ? 'one tree' : undefined,
    mark: 'line',
    color: 'purple',
    size: 1,
    opacity: 0.14 + 1 / (members.length + 2),
    x: grid.values,
    y,
  }));
  series.push({ label: 'training', mark: 'dots', color: 'blue', size, x: train.x.values, y: train.y.values });
  if (heldOut) {
    series.push({
      label: 'held out',
      mark: 'rings',
      color: 'muted',
      size,
      x: heldOut.x.values,
      y: heldOut.y.values,
    });
  }
  if (ringed) {
    const [x, y] = [0, 1].map((axis) => ringed.points.map((point) => point[axis]));
    series.push({ label: ringed.label, mark: 'rings', color: 'text', size: size + 3, x, y });
  }
  series.push({ label: lineLabel, mark: 'line', color: 'orange', size: 2.5, x: grid.values, y: surface });
  if (query) series.push({ label: 'query', mark: 'dots', color: 'green', x: query.at, y: [query.prediction] });
  return (
    <Chart
      {...{ label, height, series }}
      x={axisOf(inputs[0])}
      y={axisOf(target)}
      under={(frame) => drawMarks(frame, props)}
      over={(frame) => query && drawQuery(frame, [frame.x(query.at[0]), frame.y(query.prediction)])}
      onPoint={onQuery && ((at) => onQuery(sharesOf([at], inputs)))}
    />
  );
}
