/** The parameters and loops that every kernel over panels has. */
import type { Shape } from '@radiograd/tensor';
import { type Code, countUp, defineFunction, i32, type Local, select, type WasmFunction } from '../assembler/index.ts';
import { panelsOf } from '../layout.ts';
import type { Position } from './address.ts';
import type { FunctionContext, ModuleContext } from './context.ts';

export interface Frame extends FunctionContext {
  readonly position: Position;
  /** One for each leading axis. */
  readonly counters: readonly Local[];
  /** The task's rows. The end may lie past the kernel's last row. */
  readonly firstRow: Local;
  readonly endRow: Local;
  /** The address of this thread's scratch memory. */
  readonly scratch: Code;
  /** Code to run once, before the loops. */
  readonly prologue: Code[];
  /** Loops over whole leading axes, the first outermost. */
  over(axes: readonly number[], body: Code): Code;
  /** Loops over the task's panels, or over all that there are. */
  overPanels(body: Code, which?: 'all'): Code;
}

/** Every kernel takes `(firstPanel, endPanel, firstRow, endRow, scratch)`. */
export const KERNEL_PARAMETERS = ['i32', 'i32', 'i32', 'i32', 'i32'] as const;

export const smaller = (a: Code, b: Code): Code => select(a, b, i32.ltU(a, b));

export function panelFunction(
  context: ModuleContext,
  name: string,
  shape: Shape,
  render: (frame: Frame) => Code,
): WasmFunction {
  return defineFunction(name, KERNEL_PARAMETERS, ([firstPanel, endPanel, firstRow, endRow, scratch], newLocal) => {
    const counters = shape.slice(0, -1).map(() => newLocal('i32'));
    const panel = newLocal('i32');
    const panels = panelsOf(shape);
    const indices = counters.map((counter, axis) => (shape[axis] > 1 ? counter.get : undefined));
    const upTo = (counter: Local, length: number, body: Code): Code =>
      length > 1 ? countUp(counter, i32.const(0), i32.const(length), 1, body) : body;
    const prologue: Code[] = [];
    const loops = render({
      ...context,
      newLocal,
      position: { shape, indices, panel: panels > 1 ? panel.get : undefined },
      counters,
      firstRow,
      endRow,
      scratch: scratch.get,
      prologue,
      over: (axes, body) => axes.reduceRight((inner, axis) => upTo(counters[axis], shape[axis], inner), body),
      overPanels: (body, which) =>
        which || panels === 1 ? upTo(panel, panels, body) : countUp(panel, firstPanel.get, endPanel.get, 1, body),
    });
    return [prologue, loops];
  });
}
