/** The loops that every kernel over panels has around it. */
import type { Shape } from '@radiograd/tensor';
import {
  type Code,
  countUp,
  defineFunction,
  i32,
  ifElse,
  type Local,
  select,
  type WasmFunction,
} from '../assembler/index.ts';
import { panelsOf } from '../layout.ts';
import type { Position } from './address.ts';
import { BAD_INDEX_ADDRESS, type FunctionContext, type ModuleContext } from './context.ts';

export interface Frame extends FunctionContext {
  readonly position: Position;
  /** One for each leading axis. */
  readonly counters: readonly Local[];
  /** The task's range along the last axis but one. */
  readonly firstRow: Code;
  readonly endRow: Code;
  /** The address of this thread's scratch memory. */
  readonly scratch: Code;
  /** Stays 1 while every index read is in range. */
  readonly allValid: Local;
  /** Code to run once, before the loops. */
  readonly prologue: Code[];
  /** Loops over whole leading axes, the first outermost. */
  over(axes: readonly number[], body: Code): Code;
}

/** Every kernel takes `(firstPanel, endPanel, firstRow, endRow, scratch)`. */
export const KERNEL_PARAMETERS = ['i32', 'i32', 'i32', 'i32', 'i32'] as const;

export const smaller = (a: Code, b: Code): Code => select(a, b, i32.ltU(a, b));

export function panelFunction(
  context: ModuleContext,
  name: string,
  shape: Shape,
  renderPanel: (frame: Frame) => Code,
): WasmFunction {
  return defineFunction(name, KERNEL_PARAMETERS, ([firstPanel, endPanel, firstRow, endRow, scratch], newLocal) => {
    const counters = shape.slice(0, -1).map(() => newLocal('i32'));
    const [panel, allValid] = [newLocal('i32'), newLocal('i32')];
    const hasPanels = panelsOf(shape) > 1;
    const indices = counters.map((counter, axis) => (shape[axis] > 1 ? counter.get : undefined));
    const prologue = [allValid.set(i32.const(1)), endRow.set(smaller(endRow.get, i32.const(shape.at(-2) ?? 1)))];
    const body = renderPanel({
      ...context,
      newLocal,
      position: { shape, indices, panel: hasPanels ? panel.get : undefined },
      counters,
      firstRow: firstRow.get,
      endRow: endRow.get,
      scratch: scratch.get,
      allValid,
      prologue,
      over: (axes, innermost) =>
        axes
          .filter((axis) => shape[axis] > 1)
          .reduceRight(
            (inner, axis) => countUp(counters[axis], i32.const(0), i32.const(shape[axis]), 1, inner),
            innermost,
          ),
    });
    return [
      prologue,
      hasPanels ? countUp(panel, firstPanel.get, endPanel.get, 1, body) : body,
      ifElse(allValid.get, [], i32.store(i32.const(BAD_INDEX_ADDRESS), i32.const(1))),
    ];
  });
}
