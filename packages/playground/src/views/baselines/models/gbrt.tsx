import type { JSX } from 'preact';
import { Panel } from '../../../components/panel.tsx';
import { type DrawingProps, FitPanel } from '../fit-panel.tsx';
import { CurvePlot } from '../plots/curve-plot.tsx';
import { MapPlot } from '../plots/map-plot.tsx';
import type { PlotProps } from '../plots/marks.ts';
import { R2Chart } from '../plots/r2-chart.tsx';
import { axisAroundZero, residualsOf } from '../plots/residual-chart.tsx';
import type { Scene } from '../scenes.ts';
import { SettingSlider } from '../setting-slider.tsx';
import type { ControlsProps } from '../state.ts';
import { LeafRowsSlider } from './tree.tsx';

export const title = 'Boosted trees';

export function Controls(props: ControlsProps): JSX.Element {
  const stops = [0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 1];
  return (
    <>
      <SettingSlider name="stage" label="Stage m" {...props} />
      <SettingSlider name="learningRate" label="Learning rate η" stops={stops} {...props} />
      <SettingSlider name="maxLeaves" label="Leaves in a tree" {...props} />
      <LeafRowsSlider {...props} />
    </>
  );
}

function NextTree({ scene }: { scene: Scene<'gbrt'> }): JSX.Element {
  const { inputs, grid, train, nextTree } = scene;
  const values = residualsOf(scene);
  const target = axisAroundZero('residual', values);
  const picture = { inputs, grid, target, train: { ...train, y: { ...train.y, values } }, surface: nextTree };
  const plot: PlotProps = { label: 'The residuals and the next tree', picture, marks: {}, height: 260 };
  return inputs.length === 1 ? <CurvePlot lineLabel="the next tree" {...plot} /> : <MapPlot {...plot} />;
}

export function Drawing(props: DrawingProps<'gbrt'>): JSX.Element {
  const { scene } = props;
  const { stage, history, fitted, r2 } = scene;
  const stages = [...history.keys()];
  const heldOut = history.map((scores) => scores.heldOut);
  return (
    <>
      <FitPanel
        {...props}
        title={`Boosting after ${stage === 1 ? '1 stage' : `${stage} stages`}`}
        marks={{ stems: fitted }}
        figures={[['Best stage', `${heldOut.indexOf(Math.max(...heldOut))}`]]}
        formula={
          <>
            <span>
              F<sub>0</sub> = ȳ
            </span>
            <span>
              F<sub>m+1</sub> = F<sub>m</sub> + η · (a tree fitted to y − F<sub>m</sub>)
            </span>
          </>
        }
        note={
          'Step through the stages. Each adds a small tree that shortens the red residuals, at first by finding the ' +
          'signal and later by chasing the noise. A lower learning rate takes more stages, and overfits more slowly.'
        }
      />
      <div class="columns">
        <Panel title="The residuals, and the tree fitted to them">
          <NextTree scene={scene} />
        </Panel>
        <Panel title="Stage by stage">
          <R2Chart
            count="stage"
            series={[
              { label: 'training', mark: 'dashes', color: 'blue', x: stages, y: history.map(({ train }) => train) },
              { label: 'held out', mark: 'line', color: 'blue', x: stages, y: heldOut },
              {
                label: 'this stage',
                mark: 'dots',
                color: 'orange',
                size: 4.5,
                x: [stage, stage],
                y: [r2.train, r2.heldOut],
              },
            ]}
          />
        </Panel>
      </div>
    </>
  );
}
