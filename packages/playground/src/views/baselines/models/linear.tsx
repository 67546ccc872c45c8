import type { JSX } from 'preact';
import { Panel } from '../../../components/panel.tsx';
import { formatNumber } from '../../../format.ts';
import { type DrawingProps, FitPanel } from '../fit-panel.tsx';
import { ResidualChart } from '../plots/residual-chart.tsx';
import { SettingSlider } from '../setting-slider.tsx';
import type { ControlsProps } from '../state.ts';

export const title = 'Least squares';

export function Controls(props: ControlsProps): JSX.Element {
  const stops = [0, 1, 3, 10, 30, 100, 300, 1000, 3000, 10_000];
  return <SettingSlider name="ridge" label="Ridge penalty λ" stops={stops} {...props} />;
}

export function Drawing(props: DrawingProps<'linear'>): JSX.Element {
  const { scene } = props;
  const terms = scene.inputs.map(({ label }, input) => {
    const coefficient = scene.coefficients[input];
    return ` ${coefficient < 0 ? '−' : '+'} ${formatNumber(Math.abs(coefficient))} · ${label}`;
  });
  return (
    <>
      <FitPanel
        {...props}
        title={scene.inputs.length === 1 ? 'The least-squares line' : 'The least-squares plane'}
        marks={{ stems: scene.fitted }}
        formula={
          <>
            <span>
              ŷ = {formatNumber(scene.intercept)}
              {terms}
            </span>
            <span>
              minimises Σ (y<sub>i</sub> − ŷ<sub>i</sub>)² + λ ‖w‖²
            </span>
          </>
        }
        note={
          'Each red stem is a residual, and the fit makes the sum of their squares least, so one far row pulls hard. ' +
          'The penalty acts on the slopes w of the standardised inputs, and flattens the fit towards the mean.'
        }
      />
      <Panel
        title="What is left over"
        note="If a flat fit suits the data, as with Line or Plane, the residuals are a shapeless band. Any pattern here is signal that it cannot follow."
      >
        <ResidualChart picture={scene} />
      </Panel>
    </>
  );
}
