import type { ComponentChildren, JSX } from 'preact';
import { Slider } from '../../components/controls.tsx';
import { Figures, Panel } from '../../components/panel.tsx';
import { formatNumber, formatR2 } from '../../format.ts';
import type { Picture } from './picture.ts';
import { CurvePlot } from './plots/curve-plot.tsx';
import { formatIn } from './plots/formats.ts';
import { MapPlot } from './plots/map-plot.tsx';
import type { Marks } from './plots/marks.ts';
import { ReliefPlot } from './plots/relief-plot.tsx';
import type { Scene } from './scenes.ts';
import type { Baseline, ControlsProps } from './state.ts';

export type DrawingProps<Name extends Baseline> = ControlsProps & { readonly scene: Scene<Name> };

interface FitPanelProps extends ControlsProps {
  readonly title: string;
  readonly scene: Picture;
  readonly marks: Marks;
  readonly figures?: readonly (readonly [label: string, value: string])[];
  readonly formula: ComponentChildren;
  readonly note: string;
}

const HEIGHT = 360;

function QuerySliders({ scene, state: { query }, update }: FitPanelProps): JSX.Element[] {
  return scene.inputs.map(({ label, domain: [low, high] }, input) => (
    <Slider
      key={input}
      label={`Query ${label}`}
      {...{ min: 0, max: 1, step: 0.005 }}
      value={query[input]}
      format={(share) => formatIn(scene.inputs[input])(low + share * (high - low))}
      onChange={(share) => update({ query: query.with(input, share) })}
    />
  ));
}

/** A model's fit over the data, with its scores and its formula. */
export function FitPanel(props: FitPanelProps): JSX.Element {
  const { title, scene, marks, figures = [], formula, note, state, update } = props;
  const onQuery = (shares: number[]): void => update({ query: state.query.map((old, input) => shares[input] ?? old) });
  const plot = { picture: scene, marks, height: HEIGHT, onQuery: marks.query && onQuery };
  const scores = [
    ...(marks.query ? [['At the query', formatIn(scene.target)(marks.query.prediction)] as const] : []),
    ['Training R²', formatR2(scene.r2.train)],
    ['Held-out R²', formatR2(scene.r2.heldOut)],
  ] as const;
  const hasTwoInputs = scene.inputs.length === 2;
  return (
    <Panel title={title} actions={<Figures items={[...figures, ...scores]} />} note={note}>
      {hasTwoInputs ? (
        <div class="columns">
          <MapPlot label="The fit from above" {...plot} />
          <ReliefPlot label="The fit from the side" turnDegrees={state.turn} {...plot} />
        </div>
      ) : (
        <CurvePlot label="The fit" lineLabel="prediction" {...plot} />
      )}
      {(marks.query || hasTwoInputs) && (
        <div class="plot-sliders">
          {marks.query && <QuerySliders {...props} />}
          {hasTwoInputs && (
            <Slider
              label="Turn the surface"
              {...{ min: -180, max: 180, step: 5 }}
              value={state.turn}
              format={(degrees) => `${formatNumber(degrees)}°`}
              onChange={(turn) => update({ turn })}
            />
          )}
        </div>
      )}
      <p class="formula">{formula}</p>
    </Panel>
  );
}
