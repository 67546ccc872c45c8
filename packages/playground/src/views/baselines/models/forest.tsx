import type { JSX } from 'preact';
import { Toggle } from '../../../components/controls.tsx';
import { Panel } from '../../../components/panel.tsx';
import { formatR2 } from '../../../format.ts';
import { Canvas, type Surface } from '../../../plot/canvas.tsx';
import { type DrawingProps, FitPanel } from '../fit-panel.tsx';
import type { Setting } from '../picture.ts';
import { imageOf } from '../plots/map-plot.tsx';
import { type Pixel, strokePath } from '../plots/marks.ts';
import { R2Chart } from '../plots/r2-chart.tsx';
import { SettingSlider } from '../setting-slider.tsx';
import type { ControlsProps } from '../state.ts';
import { LeafRowsSlider } from './tree.tsx';

export const title = 'Random forest';

const TREES_SHOWN = 6;

export function Controls(props: ControlsProps): JSX.Element {
  const { state, update } = props;
  return (
    <>
      <SettingSlider name="trees" label="Trees" {...props} />
      <LeafRowsSlider {...props} />
      <Toggle
        label="Each tree draws its own rows"
        value={state.bootstrap}
        onChange={(bootstrap) => update({ bootstrap })}
      />
    </>
  );
}

function drawThumbnail(surface: Surface, values: Float64Array, { inputs, target: { domain } }: Setting): void {
  const { context, width, height, colors } = surface;
  if (inputs.length === 2) {
    context.drawImage(imageOf(values, colors, domain), 0, 0, width, height);
    return;
  }
  const [low, high] = domain;
  const pixelOf = (value: number, at: number): Pixel => [
    (width * at) / values.length,
    (height * (high - value)) / (high - low),
  ];
  context.lineWidth = 1.5;
  strokePath(surface, Array.from(values, pixelOf), colors.purple);
}

export function Drawing(props: DrawingProps<'forest'>): JSX.Element {
  const { scene } = props;
  const { members } = scene;
  const counts = members.map((_, place) => place + 1);
  return (
    <>
      <FitPanel
        {...props}
        title="A forest's average"
        marks={{ members: members.map(({ surface }) => surface) }}
        formula={
          <span>
            ŷ(x) = (1 / B) Σ T<sub>b</sub>(x) over the B trees
          </span>
        }
        note={
          'Each tree grows deep on its own draw of the rows, with replacement, so each follows different noise and ' +
          'their mean cancels much of it. Give them all the same rows, and averaging gains next to nothing.'
        }
      />
      <div class="columns">
        <Panel title="The first trees, each alone">
          <div class="thumbnails">
            {members.slice(0, TREES_SHOWN).map(({ surface, r2 }, place) => (
              <figure key={counts[place]}>
                <Canvas label={`Tree ${place + 1}`} height={118} draw={(on) => drawThumbnail(on, surface, scene)} />
                <figcaption>R² {formatR2(r2)}</figcaption>
              </figure>
            ))}
          </div>
        </Panel>
        <Panel title="What averaging gains on the held-out rows">
          <R2Chart
            count="trees"
            series={[
              {
                label: 'each tree alone',
                mark: 'dots',
                color: 'purple',
                size: 3,
                x: counts,
                y: members.map(({ r2 }) => r2),
              },
              {
                label: 'the mean so far',
                mark: 'line',
                color: 'orange',
                x: counts,
                y: members.map(({ r2SoFar }) => r2SoFar),
              },
            ]}
          />
        </Panel>
      </div>
    </>
  );
}
