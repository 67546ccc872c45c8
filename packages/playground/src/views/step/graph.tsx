import type { InspectedKernel, InspectedOp } from '@radiograd/inspect';
import type { Box, GraphNode } from '@radiograd/inspect/graph';
import { nodeOfOp } from '@radiograd/inspect/nodes';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Panel } from '../../components/panel.tsx';
import { Thumbnail } from './heat.tsx';
import type { DrawnStep } from './step.worker.ts';

interface GraphProps {
  readonly step: DrawnStep;
  readonly op: InspectedOp;
  readonly kernel: InspectedKernel | undefined;
  goTo(number: number): void;
}

const placed = ({ x, y, width, height }: Box): Record<string, string> => ({
  left: `${x}px`,
  top: `${y}px`,
  width: `${width}px`,
  height: `${height}px`,
});

function NodeButton({ node, box, step, op, kernel, goTo }: GraphProps & { node: GraphNode; box: Box }): JSX.Element {
  const { value, layer, gradients, updates } = node;
  const isDone = ({ number }: InspectedOp): boolean => number <= op.number;
  const ownOps = [...(node.op ? [node.op] : []), ...gradients, ...updates];
  const isCurrent = nodeOfOp(op) === value.name;
  const isFused = ownOps.some(({ phase, number }) => phase === op.phase && kernel?.ops.includes(number));
  const isWaiting = node.op && !isDone(node.op);
  const updated = updates.find((update) => isDone(update) && update.results.includes(`new ${value.name}`));

  // A click stays in the phase where it can. An input leads to the op that reads it.
  const chosen =
    ownOps.findLast(({ phase }) => phase === op.phase) ??
    step.ops.find(({ name, inputs }) => name === value.name || inputs.includes(value.name));
  const [title, subtitle] = node.op
    ? [node.op.op, value.name]
    : [value.name.slice(layer ? layer.length + 1 : 0), layer ? (updated ? 'updated' : 'learned') : 'input'];
  return (
    <button
      type="button"
      class={['step-node', !node.op && 'given', isWaiting && 'waiting', isFused && 'fused'].filter(Boolean).join(' ')}
      style={placed(box)}
      aria-label={node.op ? `${value.name}, ${title}` : value.name}
      aria-current={isCurrent && 'step'}
      tabIndex={isCurrent ? 0 : -1}
      onClick={() => chosen && goTo(chosen.number)}
    >
      <span>
        <b>{title}</b>
        <small>{subtitle}</small>
      </span>
      <Thumbnail value={isWaiting ? undefined : (updated ?? value)} />
      {gradients.length > 0 && <Thumbnail value={gradients.findLast(isDone)} />}
    </button>
  );
}

export function Graph(props: GraphProps): JSX.Element {
  const { step, op } = props;
  const { width, height, boxes, layers, edges } = step.layout;
  const frame = useRef<HTMLDivElement>(null);
  const current =
    boxes[step.nodes.findIndex(({ value }) => value.name === nodeOfOp(op))] ??
    layers.find(({ name }) => name === op.layer);
  useLayoutEffect(() => {
    if (!frame.current || !current) return;
    const { clientWidth, clientHeight } = frame.current;
    frame.current.scrollTo(
      current.x + (current.width - clientWidth) / 2,
      current.y + (current.height - clientHeight) / 2,
    );
  }, [current]);

  const isActive = ({ from, to }: { from: string; to: string }): boolean =>
    op.carries ? op.carries.to === from && op.carries.from === to : op.name === to;
  return (
    <Panel
      title="The graph"
      class="step-graph"
      note="A node's first square is its value and the second its gradient, blue below 0 and orange above. Tinted nodes share the chosen op's kernel."
    >
      <div ref={frame} class="step-frame">
        <div style={{ width: `${width}px`, height: `${height}px` }}>
          {layers.map((layer) => (
            <div key={layer.name} class={`step-layer ${layer === current ? 'current' : ''}`} style={placed(layer)}>
              {layer.name}
            </div>
          ))}
          <svg {...{ width, height }} aria-hidden="true">
            {['idle', 'active'].map((kind) => (
              <marker
                key={kind}
                id={`step-${kind}`}
                class={kind}
                viewBox="0 0 8 8"
                refX="7"
                refY="4"
                markerUnits="userSpaceOnUse"
                markerWidth="8"
                markerHeight="8"
                orient="auto-start-reverse"
              >
                <path d="M0,0.5L8,4L0,7.5z" />
              </marker>
            ))}
            {edges.map((edge) => (
              <path key={`${edge.from} ${edge.to}`} d={edge.path} class={isActive(edge) ? 'active' : 'idle'} />
            ))}
          </svg>
          {step.nodes.map((node, index) => (
            <NodeButton key={node.value.name} {...props} node={node} box={boxes[index]} />
          ))}
        </div>
      </div>
    </Panel>
  );
}
