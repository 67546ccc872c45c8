import type { InspectedOp } from '@radiograd/inspect';
import { opTitle } from '@radiograd/inspect/words';
import type { JSX } from 'preact';
import { Panel } from '../../components/panel.tsx';
import { Matrix } from './heat.tsx';
import type { DrawnStep } from './step.worker.ts';

function explanationOf({ name, op, meaning, formula, carries, results }: InspectedOp): string {
  if (carries) {
    const rule = `The rule of ${op} takes the gradient from ${carries.from} back to ${carries.to}.`;
    return name === `∂${carries.to}`
      ? `${rule} ${name} says how fast the loss grows with each element of ${carries.to}.`
      : `${rule} This is not yet all of it: ${carries.to} is read more than once, and each use adds a share.`;
  }
  if (formula.endsWith('+ 1e-30')) {
    return 'This is too small to matter. It keeps a running average from decaying into denormal floats, which are slow.';
  }
  const own = meaning ?? `${op} is built from primitives, and has a gradient rule of its own.`;
  return [own, ...results.map((result) => `This is the ${result}.`)].join(' ');
}

interface OpProps {
  readonly step: DrawnStep;
  readonly op: InspectedOp;
  goTo(number: number): void;
}

export function OpPanel({ step, op, goTo }: OpProps): JSX.Element {
  const values = [...step.inputs, ...step.ops];
  const inputs = op.inputs.flatMap((wanted) => values.filter(({ name }) => name === wanted));
  const forward = step.ops.find(({ name }) => name === op.carries?.from);
  const backward = step.ops.find(({ carries }) => carries?.from === op.name);
  const [twin, rules] = [forward ?? backward, (forward ?? op).gradientRules];
  return (
    <Panel
      title="The op"
      class="step-op"
      actions={<span class="step-chip">{[op.layer, opTitle(op)].filter(Boolean).join(' · ')}</span>}
    >
      <pre class="step-formula" aria-live="polite">
        {op.formula}
      </pre>
      <p class="muted">{explanationOf(op)}</p>
      <div class="step-matrices">
        {inputs.map((input) => (
          <Matrix key={input.name} value={input} />
        ))}
        <div class="step-result">
          <Matrix value={op} />
        </div>
      </div>
      {op.phase !== 'update' && rules.length > 0 && (
        <div class="step-rule">
          <h3>Gradient rule{forward && <code> of {forward.formula}</code>}</h3>
          {twin && (
            <button type="button" onClick={() => goTo(twin.number)}>
              {forward ? 'Go to the forward op' : 'See it used'}
            </button>
          )}
          <pre>{rules.join('\n')}</pre>
        </div>
      )}
    </Panel>
  );
}
