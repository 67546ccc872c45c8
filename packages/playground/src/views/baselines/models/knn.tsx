import type { JSX } from 'preact';
import { Select } from '../../../components/controls.tsx';
import { Panel } from '../../../components/panel.tsx';
import { formatNumber } from '../../../format.ts';
import { type DrawingProps, FitPanel } from '../fit-panel.tsx';
import { formatIn } from '../plots/formats.ts';
import type { Scene } from '../scenes.ts';
import { SettingSlider } from '../setting-slider.tsx';
import type { ControlsProps } from '../state.ts';

export const title = 'Nearest neighbours';

const WEIGHTS = [
  { value: 'uniform', label: 'Equal' },
  { value: 'distance', label: 'By inverse distance' },
] as const;

export function Controls(props: ControlsProps): JSX.Element {
  const { state, update } = props;
  return (
    <>
      <SettingSlider name="neighbors" label="Neighbours k" {...props} />
      <Select label="Weights" value={state.weights} options={WEIGHTS} onChange={(weights) => update({ weights })} />
    </>
  );
}

function NeighborTable({ inputs, target, neighbors }: Scene<'knn'>): JSX.Element {
  const headings = [...inputs.map(({ label }) => label), target.label, 'distance', 'weight'];
  const formats = [...[...inputs, target].map(formatIn), formatNumber, formatNumber];
  const heaviest = Math.max(...neighbors.map(({ weight }) => weight));
  return (
    <table class="numbers">
      <thead>
        <tr>
          {headings.map((heading, column) => (
            <th key={column}>{heading}</th>
          ))}
          <td />
        </tr>
      </thead>
      <tbody>
        {neighbors.map(({ features, targets, distance, weight }) => (
          <tr key={features.join()}>
            {[...features, ...targets, distance, weight].map((value, column) => (
              <td key={column}>{formats[column](value)}</td>
            ))}
            <td class="weight">
              <i style={{ width: `${(100 * weight) / heaviest}%` }} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Drawing(props: DrawingProps<'knn'>): JSX.Element {
  const { query, reach, neighbors } = props.scene;
  const points = neighbors.map(({ features, targets }) => [...features, ...targets]);
  return (
    <>
      <FitPanel
        {...props}
        title="The neighbours of a query"
        marks={{ query, reach, ringed: { label: 'neighbours', points } }}
        formula={
          <>
            <span>
              ŷ(x) = Σ w<sub>i</sub> y<sub>i</sub> / Σ w<sub>i</sub> over the k rows nearest to x
            </span>
            <span>
              w<sub>i</sub> = {props.state.weights === 'uniform' ? '1' : '1 / distance'}
            </span>
          </>
        }
        note={
          'Drag the query, and see its reach widen where rows are sparse. With k = 1 the fit passes through every ' +
          'training row, noise and all. A large k averages the noise away, and the detail with it.'
        }
      />
      <Panel
        title="The rows that are averaged"
        note="Distances are in standard deviations of each input. Rows with equal inputs are listed once, with their mean."
      >
        <div class="neighbors">
          <NeighborTable {...props.scene} />
        </div>
      </Panel>
    </>
  );
}
