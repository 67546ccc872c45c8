import type { JSX } from 'preact';
import { Select } from '../../../components/controls.tsx';
import { Panel } from '../../../components/panel.tsx';
import { formatNumber } from '../../../format.ts';
import { Chart } from '../../../plot/chart.tsx';
import { shade } from '../../../plot/shade.ts';
import { type DrawingProps, FitPanel } from '../fit-panel.tsx';
import { dotRadius, pointsOf } from '../plots/marks.ts';
import { axisAroundZero, ResidualChart, residualsOf } from '../plots/residual-chart.tsx';
import { SettingSlider } from '../setting-slider.tsx';
import type { ControlsProps, State } from '../state.ts';

export const title = 'Support vectors';

const KERNELS = [
  { value: 'rbf', label: 'Gaussian (RBF)' },
  { value: 'linear', label: 'Linear' },
  { value: 'polynomial', label: 'Cubic' },
] as const;

const KERNEL_FORMULAS: Record<State['kernel'], string> = {
  rbf: 'exp(−γ ‖a − b‖²)',
  linear: 'a · b',
  polynomial: '(a · b / inputs + 1)³',
};

export function Controls(props: ControlsProps): JSX.Element {
  const { state, update } = props;
  return (
    <>
      <Select label="Kernel" value={state.kernel} options={KERNELS} onChange={(kernel) => update({ kernel })} />
      <SettingSlider name="epsilon" label="Tube ε" step={0.01} {...props} />
      <SettingSlider name="c" label="Cost C" stops={[0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100]} {...props} />
      {state.kernel === 'rbf' && (
        <SettingSlider name="gamma" label="Narrowness γ" stops={[0.03, 0.1, 0.2, 0.5, 1, 2, 5, 10, 30]} {...props} />
      )}
      <p class="note">ε and C are in standard deviations of the target. The kernel sees standardised inputs.</p>
    </>
  );
}

export function Drawing(props: DrawingProps<'svr'>): JSX.Element {
  const { scene } = props;
  const { train, epsilon, c, weights } = scene;
  const points = pointsOf(train).filter((_, row) => weights[row] !== 0);
  const residuals = residualsOf(scene);
  return (
    <>
      <FitPanel
        {...props}
        title="The tube and its support vectors"
        marks={{ tube: epsilon, ringed: { label: 'support vectors', points } }}
        figures={[
          ['Tube', `±${formatNumber(epsilon)}`],
          ['Support vectors', `${points.length} of ${train.y.rows}`],
        ]}
        formula={
          <>
            <span>
              ŷ(x) = bias + Σ α<sub>i</sub> K(x<sub>i</sub>, x)
            </span>
            <span>K(a, b) = {KERNEL_FORMULAS[props.state.kernel]}</span>
            <span>
              minimises ½ ‖w‖² + C Σ max(0, |y<sub>i</sub> − ŷ<sub>i</sub>| − ε)
            </span>
          </>
        }
        note={
          'An error inside the tube costs nothing, so only the rows on or outside it shape the fit: the support ' +
          'vectors. Widen the tube and fewer are needed. Lower C and the fit gives up on them, to stay flat.'
        }
      />
      <div class="columns">
        <Panel title="The tube, straightened" note="Each row's residual. The band is ±ε.">
          <ResidualChart picture={scene} tube={epsilon} />
        </Panel>
        <Panel title="Each row's weight" note="It is 0 inside the tube, ±C outside, and in between only on the edge.">
          <Chart
            label="Weights against residuals"
            x={axisAroundZero('residual', residuals)}
            y={{ label: 'α / C', domain: [-1.1, 1.1] }}
            series={[
              {
                mark: 'dots',
                color: 'blue',
                size: dotRadius(train),
                x: residuals,
                y: weights.map((weight) => weight / c),
              },
            ]}
            under={(frame) => shade(frame, [-epsilon, epsilon], frame.y.domain(), frame.colors.orange)}
          />
        </Panel>
      </div>
    </>
  );
}
