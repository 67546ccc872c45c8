import type { InspectedKernel, InspectedOp } from '@radiograd/inspect';
import { fateSentence, kernelSummary, timeText } from '@radiograd/inspect/words';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Segments } from '../../components/controls.tsx';
import { Figures, Panel } from '../../components/panel.tsx';
import type { StepState, Update } from './state.ts';
import type { DrawnStep } from './step.worker.ts';

interface KernelProps {
  readonly step: DrawnStep;
  readonly kernel: InspectedKernel | undefined;
  readonly update: Update;
}

const CODES = [
  { value: 'ops', label: 'Fused ops' },
  { value: 'wasm', label: 'WebAssembly' },
  { value: 'wgsl', label: 'WGSL' },
] as const;

const CODE_NOTES = {
  wasm: 'The bytes that this browser just ran, disassembled. Operands come first, and each f32x4 instruction works on four numbers at once.',
  wgsl: 'What the WebGPU back end writes. It may hold neighbouring kernels too, and it numbers its variables afresh.',
};

/** The lines that do arithmetic on the numbers, among those that only fetch, store and count. */
const ARITHMETIC = /f32x4\.|let v\d+ = .*v\d+/;

/** It opens at its first arithmetic. */
function Code({ text }: { text: string }): JSX.Element {
  const block = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => {
    const first = block.current?.querySelector('b');
    block.current?.scrollTo(0, first ? first.offsetTop - block.current.clientHeight / 5 : 0);
  }, [text]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it
    <pre ref={block} class="step-code" tabIndex={0}>
      {text.split(/^/m).map((line, place) => (ARITHMETIC.test(line) ? <b key={place}>{line}</b> : line))}
    </pre>
  );
}

export function KernelPanel(props: KernelProps & { op: InspectedOp; code: StepState['code'] }): JSX.Element {
  const { step, op, kernel, code, update } = props;
  if (!kernel) {
    return (
      <Panel title="Its kernel">
        <p class="muted">{fateSentence(op)}</p>
      </Panel>
    );
  }
  const choices = op.kernels.map((number) => ({ value: number, label: `Kernel ${number}` }));
  const traffic = `It reads ${kernel.reads.join(', ')} and writes ${kernel.writes.join(', ')}. Nothing else is stored.`;
  return (
    <Panel
      title="Its kernel"
      actions={<Segments label="Show" options={CODES} value={code} onChange={(value) => update({ code: value })} />}
      note={code === 'ops' ? traffic : CODE_NOTES[code]}
    >
      <p class="muted">
        {fateSentence(op)} {kernelSummary(kernel)} It takes {timeText(kernel.seconds)}.
      </p>
      {choices.length > 1 && (
        <Segments
          label="Kernel"
          options={choices}
          value={kernel.number}
          onChange={(value) => update({ kernel: value })}
        />
      )}
      {code === 'ops' ? (
        <div class="step-list">
          {kernel.ops.map((number) => (
            <button
              key={number}
              type="button"
              data-phase={step.ops[number - 1].phase}
              aria-current={number === op.number}
              onClick={() => update({ op: number, kernel: kernel.number })}
            >
              <small>{number}</small>
              <code>{step.ops[number - 1].formula}</code>
            </button>
          ))}
        </div>
      ) : (
        <Code text={kernel[code]} />
      )}
    </Panel>
  );
}

export function KernelList({ step: { ops, kernels, seconds }, kernel: current, update }: KernelProps): JSX.Element {
  const longest = Math.max(...kernels.map((kernel) => kernel.seconds));
  return (
    <Panel
      title="Compiled"
      class="step-kernels"
      note="Timed just now, in WebAssembly on one thread. Each kernel is timed alone, so the times need not add up. A bar has the colour of the pass in which its kernel ends."
    >
      <Figures
        items={[
          ['Ops', String(ops.length)],
          ['Kernels', String(kernels.length)],
          ['Whole step', timeText(seconds)],
        ]}
      />
      <div class="step-list">
        {kernels.map((kernel) => {
          const last = ops[Math.max(1, ...kernel.ops) - 1];
          return (
            <button
              key={kernel.number}
              type="button"
              data-phase={last.phase}
              aria-label={`Kernel ${kernel.number}, ${timeText(kernel.seconds)}`}
              aria-current={kernel === current}
              onClick={() => update({ op: last.number, kernel: kernel.number })}
            >
              <small>{kernel.number}</small>
              <span class="step-count">
                {kernel.ops.length} {kernel.ops.length === 1 ? 'op' : 'ops'}
              </span>
              <span class="step-bar" style={{ '--share': kernel.seconds / longest }} />
              <small>{timeText(kernel.seconds)}</small>
            </button>
          );
        })}
      </div>
    </Panel>
  );
}
