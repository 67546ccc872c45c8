import type { JSX } from 'preact';
import { Panel } from '../../../components/panel.tsx';
import { formatNumber, formatPercent } from '../../../format.ts';
import { Canvas, type Surface } from '../../../plot/canvas.tsx';
import type { ColorName } from '../../../plot/colors.ts';
import { GRADIENT_DECADES, type LayerView, type UnitsView } from '../snapshot.ts';
import { colorOf, type RunProps, titleOf } from './run.ts';

const BAR_HEIGHT = 34;

interface BarsProps {
  readonly label: string;
  readonly values: Float32Array;
  readonly color: ColorName;
  /** What the left and right edges stand for. */
  readonly ends: readonly [string, string];
  /** The values are units' shares of 1, and a 0 is marked as dead. Otherwise the tallest fills the height. */
  readonly isUnits?: boolean;
}

function Bars({ label, values, color, ends, isUnits }: BarsProps): JSX.Element {
  function draw({ context, width, height, colors }: Surface): void {
    const tallest = isUnits ? 1 : Math.max(...values);
    const pitch = width / values.length;
    const barWidth = pitch > 3 ? pitch - 1 : pitch;
    values.forEach((value, at) => {
      const isDead = isUnits && value === 0;
      context.fillStyle = isDead ? colors.red : colors.sunken;
      context.fillRect(at * pitch, 0, barWidth, BAR_HEIGHT);
      context.fillStyle = colors[color];
      context.fillRect(at * pitch, BAR_HEIGHT, barWidth, (-BAR_HEIGHT * value) / tallest);
    });
    context.fillStyle = colors.muted;
    context.fillText(ends[0], 0, height - 3);
    context.textAlign = 'right';
    context.fillText(ends[1], width, height - 3);
  }
  return <Canvas label={label} height={BAR_HEIGHT + 16} draw={draw} />;
}

function Activations({ units, color }: { units: UnitsView; color: ColorName }): JSX.Element {
  const { histogram, largest, firingShares } = units;
  const firing = firingShares.reduce((sum, share) => sum + share, 0) / firingShares.length;
  return (
    <>
      <Bars label="Histogram of activations" values={histogram} color={color} ends={['0', formatNumber(largest)]} />
      {formatPercent(1 - firing)} are 0
    </>
  );
}

function Gradients({ gradients, color }: { gradients: LayerView['gradients']; color: ColorName }): JSX.Element {
  const [low, high] = GRADIENT_DECADES.map((decade) => formatNumber(10 ** decade));
  return (
    <>
      <Bars label="Histogram of gradient sizes" values={gradients.histogram} color={color} ends={[low, high]} />
      RMS {formatNumber(gradients.rms)}
    </>
  );
}

function Firing({ units: { firingShares }, color }: { units: UnitsView; color: ColorName }): JSX.Element {
  const dead = firingShares.filter((share) => share === 0).length;
  const ends = ['unit 1', String(firingShares.length)] as const;
  return (
    <>
      <Bars label="How often each unit fires" values={firingShares} color={color} ends={ends} isUnits />
      <span class={dead > 0 ? 'dead' : undefined}>
        {dead} of {firingShares.length} dead
      </span>
    </>
  );
}

export function LayersPanel(props: RunProps): JSX.Element {
  const color = colorOf(props);
  const rows = props.snapshot.training.y.rows;
  return (
    <Panel
      title={titleOf(props, 'Layer by layer')}
      class="layers"
      note={`Measured on ${rows} training rows. Gradients are counted by size, on a logarithmic scale, and drift left as the loss settles. A unit that fires on no row is dead (red): ReLU passes it no gradient, and a high learning rate kills many.`}
    >
      <table>
        <thead>
          <tr>
            <th scope="col">Layer</th>
            <th scope="col">Activations</th>
            <th scope="col">Gradients</th>
            <th scope="col">Units firing</th>
          </tr>
        </thead>
        <tbody>
          {props.run.layers.map(({ title, units, gradients }) => (
            <tr key={title}>
              <th scope="row">{title.replace('Layer ', '')}</th>
              <td>{units && <Activations units={units} color={color} />}</td>
              <td>
                <Gradients gradients={gradients} color={color} />
              </td>
              <td>{units && <Firing units={units} color={color} />}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
