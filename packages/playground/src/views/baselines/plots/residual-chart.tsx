import type { JSX } from 'preact';
import { extentOf, type Frame } from '../../../plot/axes.ts';
import { Chart } from '../../../plot/chart.tsx';
import { shade } from '../../../plot/shade.ts';
import type { Dimension, Picture } from '../picture.ts';
import { dotRadius, strokePath } from './marks.ts';

export const residualsOf = ({ train, fitted }: Picture): Float64Array =>
  train.y.values.map((target, row) => target - fitted[row]);

/** An axis with 0 in its middle. */
export function axisAroundZero(label: string, values: ArrayLike<number>): Dimension {
  const reach = 1.1 * Math.max(...extentOf([values]).map(Math.abs));
  return { label, domain: [-reach, reach] };
}

/** The training rows' residuals against their predictions, and a tube's half-width if there is one. */
export function ResidualChart({ picture, tube = 0 }: { picture: Picture; tube?: number }): JSX.Element {
  const residuals = residualsOf(picture);
  function drawZero(frame: Frame): void {
    const { x, y, colors } = frame;
    shade(frame, x.domain(), [-tube, tube], colors.orange);
    strokePath(
      frame,
      x.range().map((across) => [across, y(0)]),
      colors.orange,
    );
  }
  return (
    <Chart
      label="Residuals against predictions"
      x={{ label: 'prediction' }}
      y={axisAroundZero('residual', residuals)}
      series={[{ mark: 'dots', color: 'blue', size: dotRadius(picture.train), x: picture.fitted, y: residuals }]}
      under={drawZero}
    />
  );
}
