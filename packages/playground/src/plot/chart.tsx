import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { type Axis, drawAxes, equalizeScales, type Frame, MARGIN, scaleOf } from './axes.ts';
import { Canvas, type Surface } from './canvas.tsx';
import type { ColorName } from './colors.ts';

export interface Series {
  /** Its name in the legend. Without one it is left out of the legend. */
  readonly label?: string;
  /** An area is filled down to the bottom of the plot. A line breaks at NaN. */
  readonly mark: 'line' | 'dashes' | 'area' | 'dots' | 'rings';
  readonly color: ColorName;
  readonly x: ArrayLike<number>;
  readonly y: ArrayLike<number>;
  /** A line's width or a dot's radius, in pixels. */
  readonly size?: number;
  readonly opacity?: number;
}

export interface ChartProps {
  /** What it shows, for those who cannot see it. */
  readonly label: string;
  readonly x: Axis;
  readonly y: Axis;
  readonly series: readonly Series[];
  readonly height?: number;
  /** Whether a unit is as long on both axes, so that shapes keep their angles. */
  readonly equalScales?: boolean;
  /** Draw anything else below or above the series. Both are clipped to the plot. */
  under?(frame: Frame): void;
  over?(frame: Frame): void;
  /** A press or a drag, in the data's units. */
  onPoint?(x: number, y: number): void;
}

function drawSeries({ context, colors, x, y }: Frame, series: Series): void {
  const { mark, color, size = 2, opacity = 1 } = series;
  const isPoints = mark === 'dots' || mark === 'rings';
  context.save();
  context.globalAlpha = opacity;
  context.fillStyle = context.strokeStyle = colors[color];
  context.lineWidth = isPoints ? 1.25 : size;
  context.lineJoin = 'round';
  if (mark === 'dashes') context.setLineDash([5, 4]);
  context.beginPath();
  let isJoined = false;
  for (let at = 0; at < series.x.length; at++) {
    const [across, down] = [x(series.x[at]), y(series.y[at])];
    if (isPoints) {
      context.moveTo(across + size, down);
      context.arc(across, down, size, 0, 2 * Math.PI);
    } else if (isJoined) context.lineTo(across, down);
    else context.moveTo(across, down);
    isJoined = Number.isFinite(across + down);
  }
  if (mark === 'dots') context.fill();
  else context.stroke();
  if (mark === 'area') {
    context.lineTo(x(series.x[series.x.length - 1]), y.range()[0]);
    context.lineTo(x(series.x[0]), y.range()[0]);
    context.globalAlpha = 0.18 * opacity;
    context.fill();
  }
  context.restore();
}

function Legend({ items }: { items: readonly Pick<Series, 'label' | 'mark' | 'color'>[] }): JSX.Element {
  return (
    <ul class="legend">
      {items
        .filter(({ label }) => label)
        .map(({ label, mark, color }) => (
          <li key={label}>
            <i class={mark} style={{ color: `var(--${color})` }} />
            {label}
          </li>
        ))}
    </ul>
  );
}

export function Chart({
  label,
  x,
  y,
  series,
  height = 260,
  equalScales,
  under,
  over,
  onPoint,
}: ChartProps): JSX.Element {
  const drawn = useRef<Frame | undefined>(undefined);
  function draw(surface: Surface): void {
    const { context, width } = surface;
    const [left, right, top, bottom] = [MARGIN.left, width - MARGIN.right, MARGIN.top, height - MARGIN.bottom];
    const valuesOn = (axis: 'x' | 'y'): ArrayLike<number>[] => series.map((each) => each[axis]);
    const frame = {
      ...surface,
      x: scaleOf(x, valuesOn('x'), [left, right]),
      y: scaleOf(y, valuesOn('y'), [bottom, top]),
    };
    if (equalScales) equalizeScales(frame.x, frame.y);
    drawn.current = frame;
    drawAxes(frame, x, y);
    context.beginPath();
    context.rect(left, top - 1, right - left + 1, bottom - top + 2);
    context.clip();
    under?.(frame);
    for (const each of series) drawSeries(frame, each);
    over?.(frame);
  }
  function point(across: number, down: number): void {
    if (drawn.current) onPoint?.(drawn.current.x.invert(across), drawn.current.y.invert(down));
  }
  return (
    <figure class="chart">
      <Canvas label={label} height={height} draw={draw} onPoint={onPoint && point} />
      <Legend items={series} />
    </figure>
  );
}
