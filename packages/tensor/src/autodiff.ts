/** Reverse-mode differentiation: run a function while a tape notes each op, then walk the tape backwards. */
import { InputError } from '@radiograd/core';
import { record, recording, type Tape, withRecording } from './recording.ts';
import { axesOf, broadcastsTo, formatShape, padShape, type Shape, sameShape, shapeError } from './shape.ts';
import { apply, Tensor } from './tensor.ts';
import { leavesOf, mapTree, type Tree } from './tree.ts';

/** An input that was broadcast had a share in many outputs, so its gradient is the sum over them. */
function sumTo(op: string, gradient: Tensor, shape: Shape): Tensor {
  if (sameShape(gradient.shape, shape)) return gradient;
  if (!broadcastsTo(shape, gradient.shape)) {
    throw shapeError(`the gradient of ${op}`, gradient.shape, shape, "a gradient must have its input's shape");
  }
  const padded = padShape(shape, gradient.shape.length);
  const stretched = axesOf(padded).filter((axis) => padded[axis] !== gradient.shape[axis]);
  return gradient.sum(stretched, { keepAxes: true }).reshape(shape);
}

/** The chain rule, from the result back to the tensors that the tape began with. */
function backward({ entries, watched }: Tape, result: Tensor): Map<Tensor, Tensor> {
  // For each tensor, how fast the result moves with it. With itself, that is 1.
  const gradients = new Map([[result, result.like(1).broadcastTo(result.shape)]]);
  for (const { name, layer, inputs, output, gradient } of entries.toReversed()) {
    // Every op that read this output ran later, so all its shares are in. It has none if the result does not use it.
    const upstream = gradients.get(output);
    if (!upstream) continue;
    gradients.delete(output);
    withRecording({ layer, op: name, isGradient: true }, () => {
      inputs.forEach((input, which) => {
        if (!watched.has(input)) return;
        const share = gradient({ inputs, output, upstream }, which);
        if (!share) return;
        const summed = sumTo(name, share, input.shape);
        // A tensor that several ops read gets the sum of their shares.
        gradients.set(input, gradients.get(input)?.add(summed) ?? summed);
      });
    });
  }
  return gradients;
}

/**
 * Turns a function with a scalar result into one that also gives the result's gradient with respect to
 * the first argument, which is a tensor or a tree of them.
 */
export function valueAndGrad<X extends Tree, Rest extends unknown[]>(
  fn: (x: X, ...rest: Rest) => Tensor,
): (x: X, ...rest: Rest) => { value: Tensor; gradient: X } {
  return (x, ...rest) => {
    // Copies, so that a tensor which `fn` also reaches some other way counts as a constant there.
    const sources = mapTree(x, (leaf) => apply({ kind: 'map', name: 'copy' }, leaf));
    const tape: Tape = { watched: new Set(leavesOf(sources)), entries: [] };
    const value = withRecording({ tapes: [...recording().tapes, tape] }, () => fn(sources, ...rest));
    if (!(value instanceof Tensor) || value.size !== 1) {
      const found = value instanceof Tensor ? `shape ${formatShape(value.shape)}` : 'no tensor';
      throw new InputError(`grad: the function must return one number as a tensor, such as a mean, but gave ${found}.`);
    }
    // The tape of an outer `grad` is still listening, and notes the backward pass too. That is how gradients nest.
    const gradients = backward(tape, value);
    const gradient = mapTree(sources, (leaf) => gradients.get(leaf) ?? leaf.like(0).broadcastTo(leaf.shape));
    return { value, gradient };
  };
}

/** Like `valueAndGrad`, without the value. */
export function grad<X extends Tree, Rest extends unknown[]>(
  fn: (x: X, ...rest: Rest) => Tensor,
): (x: X, ...rest: Rest) => X {
  return (x, ...rest) => valueAndGrad(fn)(x, ...rest).gradient;
}

export interface OpDefinition<Inputs extends Tensor[]> {
  readonly name: string;
  /** Written with tensor ops, so it runs on every back end. */
  forward(...inputs: Inputs): Tensor;
  /** The gradient with respect to the input or, for several inputs, a list. Undefined means zero. */
  gradient(upstream: Tensor, ...inputsThenOutput: [...Inputs, Tensor]): Tensor | readonly (Tensor | undefined)[];
}

/** An op with a gradient of its own: one that is simpler, or safer, than the chain rule would find. */
export function defineOp<Inputs extends Tensor[] = [Tensor]>({
  name,
  forward,
  gradient,
}: OpDefinition<Inputs>): (...inputs: Inputs) => Tensor {
  return (...given) => {
    // A caller such as Array.map passes more than the tensors.
    const inputs = given.filter((argument) => argument instanceof Tensor) as Inputs;
    if (inputs.length < forward.length) throw new InputError(`${name}: each input must be a tensor. Use tensor().`);
    // The tapes do not see the ops inside. They get one entry for the whole, below.
    const constants = inputs.map(stopGradient) as Inputs;
    const result = withRecording({ op: recording().op || name }, () => forward(...constants));
    if (recording().tapes.some(({ watched }) => watched.has(result))) {
      throw new InputError(`${name} uses a tensor that is being differentiated, but is not its input. Pass it as one.`);
    }
    // Its own object, in case `forward` returned a tensor that is also used elsewhere.
    const output = stopGradient(result);
    record({
      name,
      inputs,
      output,
      gradient({ upstream }, which) {
        const shares = [gradient(upstream, ...inputs, output)].flat();
        if (shares.length === inputs.length) return shares[which];
        throw new InputError(`${name} has ${inputs.length} inputs, but its gradient gave ${shares.length} results.`);
      },
    });
    return output;
  };
}

/** The same numbers, as a constant: no gradient flows back through it, because no tape watches the new object. */
export function stopGradient(x: Tensor): Tensor {
  return new Tensor(x.content, x.dtype);
}
