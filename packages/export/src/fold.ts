/** Folds scaling, biases and batch norm into the weights of the dense layers next to them. */
import { type FloatArray, sameShape } from '@radiograd/tensor';
import { columnsOf, type ScalarName } from '@radiograd/tensor/compiler';
import { constantOf, dense, readersOf, type Value, valuesOf } from './graph.ts';

/**
 * How many of its own spreads a column may lie from zero and still go through float32 uncentred. At this limit its
 * rounding is 2^8 / 2^24 of a spread, or 1.5e-5.
 */
export const MOST_OFFSET = 256;

/** `x * scale + shift`, with a scale and a shift for each column. */
interface Affine {
  readonly scale: Float64Array;
  readonly shift: Float64Array;
}

/** Reads a value as `input * scale + shift`, if it is arithmetic with a constant that is the same for every row. */
function affineOf({ op, inputs, shape }: Value): (Affine & { input: Value }) | undefined {
  if (op.kind !== 'map' || inputs.length !== 2) return undefined;
  const constantIsFirst = inputs[0].op.kind === 'constant';
  const [input, constant] = constantIsFirst ? inputs.toReversed() : inputs;
  const values = constantOf(constant);
  if (values?.length !== columnsOf(constant.shape) || !sameShape(input.shape, shape)) return undefined;

  const each = Float64Array.from({ length: columnsOf(shape) }, (_, column) => values[column % values.length]);
  const all = (number: number): Float64Array => each.map(() => number);
  const forms: Partial<Record<ScalarName, Affine>> = {
    add: { scale: all(1), shift: each },
    sub: constantIsFirst ? { scale: all(-1), shift: each } : { scale: all(1), shift: each.map((own) => -own) },
    mul: { scale: each, shift: all(0) },
    div: constantIsFirst ? undefined : { scale: each.map((own) => 1 / own), shift: all(0) },
  };
  const form = forms[op.name];
  return form?.scale.every(Number.isFinite) && form.shift.every(Number.isFinite) ? { ...form, input } : undefined;
}

/** A product with constant weights as a dense layer that also does the affine steps before it. */
function foldBefore(product: Value, weights: FloatArray): Value {
  let [x] = product.inputs;
  const [depth, units] = product.inputs[1].shape;
  let whole: Affine = { scale: new Float64Array(depth).fill(1), shift: new Float64Array(depth) };
  for (let step = affineOf(x); step; step = affineOf(x)) {
    const { scale, shift } = whole;
    const shifted = step.shift.map((own, at) => own * scale[at] + shift[at]);
    // A large shift cancels a large input. Inside the product that would happen only after both were rounded.
    if (shifted.some((size) => Math.abs(size) > MOST_OFFSET)) break;
    whole = { scale: step.scale.map((own, at) => own * scale[at]), shift: shifted };
    x = step.input;
  }

  // (x * scale + shift) · W = x · (scale * W) + shift · W
  const bias = new Float64Array(units);
  if (x === product.inputs[0]) return dense(x, product.layer, weights, bias);
  const scaled = new Float64Array(weights.length);
  for (let row = 0, at = 0; row < depth; row++) {
    for (let unit = 0; unit < units; unit++, at++) {
      scaled[at] = whole.scale[row] * weights[at];
      bias[unit] += whole.shift[row] * weights[at];
    }
  }
  return dense(x, product.layer, scaled, bias);
}

/** A dense layer, or several side by side, that also does an affine step after it. */
function foldAfter(value: Value, { scale, shift }: Affine): Value {
  if (value.op.kind === 'concat') {
    let end = 0;
    const inputs = value.inputs.map((part) => {
      const start = end;
      end += columnsOf(part.shape);
      return foldAfter(part, { scale: scale.subarray(start, end), shift: shift.subarray(start, end) });
    });
    return { ...value, inputs };
  }
  const [weights, bias] = value.inputs.slice(1).map(constantOf) as FloatArray[];
  const isScaled = scale.some((factor) => factor !== 1);
  return dense(
    value.inputs[0],
    value.layer,
    isScaled ? new Float64Array(weights).map((weight, at) => weight * scale[at % scale.length]) : weights,
    shift.map((own, unit) => bias[unit] * scale[unit] + own),
  );
}

export function fold(output: Value): Value {
  const values = valuesOf(output);
  const readers = readersOf(values);
  const folded = new Map<Value, Value>();
  // Folding into a layer that something else reads too would compute that layer twice.
  const shared = new Set<Value>();

  function takesStep(value: Value): boolean {
    const { op, inputs, shape } = value;
    if (shared.has(value)) return false;
    return op.kind === 'dense' || (op.kind === 'concat' && op.axis === shape.length - 1 && inputs.every(takesStep));
  }

  function foldOne(value: Value): Value {
    const weights = value.op.kind === 'matmul' && value.shape.length === 2 && constantOf(value.inputs[1]);
    if (weights) return foldBefore(value, weights);
    const step = affineOf(value);
    return step && takesStep(step.input) ? foldAfter(step.input, step) : value;
  }

  for (const value of values) {
    const result = foldOne({ ...value, inputs: value.inputs.map((input) => folded.get(input) as Value) });
    folded.set(value, result);
    if (readers.get(value)?.length !== 1) shared.add(result);
  }
  return folded.get(output) as Value;
}
