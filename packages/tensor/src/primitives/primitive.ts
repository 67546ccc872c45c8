import type { Dense } from '../dense.ts';
import type { Shape } from '../shape.ts';
import type { Tensor } from '../tensor.ts';

/** One use of an op, as its gradient rule sees it. */
export interface Call {
  readonly inputs: readonly Tensor[];
  readonly output: Tensor;
  /** The gradient with respect to the output. */
  readonly upstream: Tensor;
}

/** Everything about one kind of op. `Op` holds its settings, such as the axes of a sum. */
export interface Primitive<Op> {
  /** The output's shape. It throws if the inputs do not fit. */
  shape(op: Op, inputs: readonly Shape[]): Shape;
  /** Fills `out`, which starts as zeros. */
  forward(op: Op, inputs: readonly Dense[], out: Dense): void;
  /**
   * The gradient with respect to input number `which`, or undefined for zero. It is written with tensor
   * ops, so it can be traced and differentiated in turn. Axes that were broadcast are summed for it.
   */
  gradient(op: Op, call: Call, which: number): Tensor | undefined;
}
