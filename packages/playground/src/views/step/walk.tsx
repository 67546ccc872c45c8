import type { InspectedOp } from '@radiograd/inspect';
import { PHASE_TITLES } from '@radiograd/inspect/words';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

interface WalkProps {
  readonly ops: readonly InspectedOp[];
  readonly op: InspectedOp;
  goTo(number: number): void;
}

const MOVES: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** These have their own use for the arrow keys. */
const TAKES_ARROWS = 'input:not([type=checkbox]), select, nav a, .step-code';

export function Walk({ ops, op, goTo }: WalkProps): JSX.Element {
  const move = (by: number): void => goTo(Math.min(Math.max(op.number + by, 1), ops.length));
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const { key, altKey, metaKey, target } = event;
      if (!MOVES[key] || altKey || metaKey || (target as Element).closest(TAKES_ARROWS)) return;
      event.preventDefault();
      move(MOVES[key]);
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  return (
    <section class="panel step-walk" aria-label="Walk through the step">
      <button type="button" aria-disabled={op.number === 1} onClick={() => move(-1)}>
        ← Back
      </button>
      <button type="button" class="primary" aria-disabled={op.number === ops.length} onClick={() => move(1)}>
        Next →
      </button>
      <output>
        Op {op.number} of {ops.length}
      </output>
      <div class="step-phases">
        {Object.entries(PHASE_TITLES).map(([phase, title]) => {
          const own = ops.filter((each) => each.phase === phase);
          const done = own.filter(({ number }) => number <= op.number).length / own.length;
          return (
            <button
              key={phase}
              type="button"
              data-phase={phase}
              aria-current={op.phase === phase && 'step'}
              style={{ '--done': `${100 * done}%` }}
              onClick={() => goTo(own[0].number)}
            >
              {title}
            </button>
          );
        })}
      </div>
      <span class="note">The ← and → keys walk too.</span>
    </section>
  );
}
