import type { InspectedKernel, InspectedOp } from '@radiograd/inspect';
import type { JSX } from 'preact';
import { Notice } from '../../components/panel.tsx';
import { useUrlState } from '../../url-state.ts';
import { useLatest, useWorker } from '../../use-worker.ts';
import { Graph } from './graph.tsx';
import { KernelList, KernelPanel } from './kernels.tsx';
import { OpPanel } from './op.tsx';
import { Settings } from './settings.tsx';
import { stepState } from './state.ts';
import type { DrawnStep, Inspector } from './step.worker.ts';
import { Walk } from './walk.tsx';
import './step.css';

/** Unless one is chosen: where a forward op is first computed, and where a later op's parts come together. */
function kernelOf({ kernels }: DrawnStep, op: InspectedOp, chosen: number): InspectedKernel | undefined {
  const number = op.kernels.includes(chosen) ? chosen : op.kernels.at(op.phase === 'forward' ? 0 : -1);
  return number === undefined ? undefined : kernels[number - 1];
}

export function View(): JSX.Element {
  const [state, update, problem] = useUrlState(stepState);
  const inspector = useWorker<Inspector>(new URL('./step.worker.ts', import.meta.url));
  const { hidden, batchNorm, dropout, loss, optimizer, rows, seed } = state;
  const network = [hidden.join(), batchNorm, dropout, loss, optimizer, rows, seed];
  const { value: step, error, busy } = useLatest(() => inspector.inspect(state), network);

  const op = step?.ops[Math.min(state.op, step.ops.length) - 1];
  const kernel = step && op && kernelOf(step, op, state.kernel);
  const goTo = (number: number): void => update({ op: number, kernel: 0 });
  return (
    <>
      <Notice error={error}>{problem}</Notice>
      <div class="step" data-phase={op?.phase} aria-busy={busy}>
        <Settings {...{ state, update }} />
        {step && op ? (
          <>
            <Walk {...{ op, goTo }} ops={step.ops} />
            <Graph {...{ step, op, kernel, goTo }} />
            <div class="stack step-details">
              <OpPanel {...{ step, op, goTo }} />
              <KernelPanel {...{ step, op, kernel, update }} code={state.code} />
            </div>
            <KernelList {...{ step, kernel, update }} />
          </>
        ) : (
          busy && <p class="muted">Tracing and compiling the step…</p>
        )}
      </div>
    </>
  );
}
