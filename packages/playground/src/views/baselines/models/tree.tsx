import type { JSX } from 'preact';
import { Panel } from '../../../components/panel.tsx';
import { type DrawingProps, FitPanel } from '../fit-panel.tsx';
import { TreeDiagram } from '../plots/tree-diagram.tsx';
import { leavesOf } from '../regions.ts';
import { SettingSlider } from '../setting-slider.tsx';
import type { ControlsProps } from '../state.ts';

export const title = 'Decision tree';

export const LeafRowsSlider = (props: ControlsProps): JSX.Element => (
  <SettingSlider name="minLeafRows" label="Fewest rows in a leaf" {...props} />
);

export function Controls(props: ControlsProps): JSX.Element {
  return (
    <>
      <SettingSlider name="maxDepth" label="Greatest depth" {...props} />
      <LeafRowsSlider {...props} />
    </>
  );
}

export function Drawing(props: DrawingProps<'tree'>): JSX.Element {
  const { query, root } = props.scene;
  return (
    <>
      <FitPanel
        {...props}
        title="A tree's splits"
        marks={{ query, regions: root }}
        figures={[['Leaves', `${leavesOf(root).length}`]]}
        formula={
          <>
            <span>ŷ(x) = the mean of y in the leaf of x</span>
            <span>
              each split minimises Σ (y<sub>i</sub> − ȳ<sub>left</sub>)² + Σ (y<sub>i</sub> − ȳ<sub>right</sub>)²
            </span>
          </>
        }
        note={
          'Each split cuts across one input, so the fit is made of flat pieces, and a slope becomes a staircase. ' +
          'Deepen the tree: the training R² only rises, but the held-out one stalls once the leaves follow the noise.'
        }
      />
      <Panel title="The tree" note="A row goes left if it passes the test. The query's path is green.">
        <TreeDiagram {...props.scene} />
      </Panel>
    </>
  );
}
