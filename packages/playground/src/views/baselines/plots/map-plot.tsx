import type { JSX } from 'preact';
import type { Frame } from '../../../plot/axes.ts';
import { Chart, type Series } from '../../../plot/chart.tsx';
import { type Colors, divergingScale, heatImage } from '../../../plot/colors.ts';
import type { Range } from '../picture.ts';
import { leavesOf, type Region } from '../regions.ts';
import { axisOf, formatIn } from './formats.ts';
import { dotRadius, drawDot, drawQuery, type PlotProps, pointsOf, sharesOf } from './marks.ts';

/** A surface over a square grid, with a pixel for each cell. */
export const imageOf = (surface: Float64Array, colors: Colors, domain: Range): OffscreenCanvas =>
  heatImage(surface, Math.sqrt(surface.length), divergingScale(colors, ...domain), domain);

function rectangleOf({ x, y }: Frame, [across, up]: readonly Range[]): [number, number, number, number] {
  return [x(across[0]), y(up[1]), x(across[1]) - x(across[0]), y(up[0]) - y(up[1])];
}

/** Leaves are filled from their exact edges, which a grid would blur. */
function drawRegions(frame: Frame, root: Region, domain: Range): void {
  const { context, colors } = frame;
  const colorOf = divergingScale(colors, ...domain);
  const leaves = leavesOf(root);
  context.save();
  context.strokeStyle = colors.muted;
  for (const { box, prediction } of leaves) {
    context.fillStyle = colorOf(prediction);
    context.fillRect(...rectangleOf(frame, box));
  }
  for (const { box } of leaves) context.strokeRect(...rectangleOf(frame, box));
  context.strokeStyle = colors.green;
  context.lineWidth = 3;
  for (const { box, holdsQuery } of leaves) if (holdsQuery) context.strokeRect(...rectangleOf(frame, box));
  context.restore();
}

function drawMap(frame: Frame, { picture, marks }: PlotProps): void {
  const { context, colors, x, y } = frame;
  const { inputs, target, train, surface } = picture;
  const { query, reach, regions } = marks;
  const whole = inputs.map(({ domain }) => domain);
  if (regions) drawRegions(frame, regions, target.domain);
  else context.drawImage(imageOf(surface, colors, target.domain), ...rectangleOf(frame, whole));

  const colorOf = divergingScale(colors, ...target.domain);
  for (const [across, up, value] of pointsOf(train)) {
    drawDot(frame, [x(across), y(up)], dotRadius(train) + 0.5, colorOf(value), colors.muted);
  }
  if (!query || !reach) return;
  const [across, up] = query.at;
  context.beginPath();
  context.ellipse(x(across), y(up), x(across + reach[0]) - x(across), y(up) - y(up + reach[1]), 0, 0, 2 * Math.PI);
  context.strokeStyle = colors.green;
  context.lineWidth = 2;
  context.stroke();
}

/** A fit to two inputs from above, with colour for the target. */
export function MapPlot(props: PlotProps): JSX.Element {
  const { label, picture, marks, height, onQuery } = props;
  const { inputs, target, train } = picture;
  const { ringed, query } = marks;
  const [low, high] = target.domain.map(formatIn(target));
  const series: Series[] = [];
  if (ringed) {
    const [x, y] = [0, 1].map((axis) => ringed.points.map((point) => point[axis]));
    series.push({ label: ringed.label, mark: 'rings', color: 'text', size: dotRadius(train) + 3, x, y });
  }
  if (query) series.push({ label: 'query', mark: 'dots', color: 'green', x: [query.at[0]], y: [query.at[1]] });
  return (
    <div>
      <Chart
        {...{ label, height, series }}
        x={axisOf(inputs[0])}
        y={axisOf(inputs[1])}
        under={(frame) => drawMap(frame, props)}
        over={(frame) => query && drawQuery(frame, [frame.x(query.at[0]), frame.y(query.at[1])])}
        onPoint={onQuery && ((...at) => onQuery(sharesOf(at, inputs)))}
      />
      <p class="ramp">
        {target.label}: {low} <i /> {high}
      </p>
    </div>
  );
}
