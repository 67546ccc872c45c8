import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Segments } from '../../../components/controls.tsx';
import { Panel } from '../../../components/panel.tsx';
import { formatNumber } from '../../../format.ts';
import { Canvas } from '../../../plot/canvas.tsx';
import { DIAGRAM_HEIGHT, drawDiagram, type LineKind } from './diagram.ts';
import { type RunProps, titleOf } from './run.ts';

const LINE_OPTIONS = [
  { value: 'weights', label: 'Weights' },
  { value: 'gradients', label: 'Gradients' },
] as const;

const LINES = {
  weights: 'A line is a weight: orange adds, blue subtracts, and thick is strong.',
  gradients: "A line is a weight's gradient: training lowers the orange weights and raises the blue.",
};

export function NetworkPanel(props: RunProps): JSX.Element {
  const { snapshot, run } = props;
  const [lines, setLines] = useState<LineKind>('weights');
  const tiles = [
    `A tile is one unit's output on some rows, in order of rising ${snapshot.targets[0]}.`,
    "A tile is one unit's output along the input. Each layer bends and mixes the curves before it.",
    "A tile is one unit's output over both inputs. Each layer folds and mixes the pictures before it.",
  ][snapshot.ranges.length];
  const widths = run.layers.map(({ width }) => width).join(', ');
  return (
    <Panel
      title={titleOf(props, 'What each unit computes')}
      class="network"
      note={`${tiles} ${LINES[lines]} There are ${formatNumber(run.parameters)} numbers to learn.`}
      actions={<Segments label="Lines" value={lines} options={LINE_OPTIONS} onChange={setLines} />}
    >
      <Canvas
        label={`A network with layers of ${widths} units`}
        height={DIAGRAM_HEIGHT}
        draw={(surface) => drawDiagram(surface, props, lines)}
      />
    </Panel>
  );
}
