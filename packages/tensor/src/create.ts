import { InputError } from '@radiograd/core';
import { allocate, type Dtype, dtypeOf, EXACT_IN_FLOAT32 } from './dense.ts';
import { checkList, checkShape, formatShape, resolveAxis, type Shape, sameShape, shapeError, sizeOf } from './shape.ts';
import { apply, checkTensor, type NestedNumbers, type Operand, Tensor } from './tensor.ts';

function nestedShape(data: NestedNumbers): Shape {
  return Array.isArray(data) ? [data.length, ...nestedShape(data[0])] : [];
}

function flattenNested(data: NestedNumbers): number[] {
  const shape = nestedShape(data);
  const numbers: number[] = [];
  const visit = (item: NestedNumbers, axis: number): void => {
    if (axis === shape.length && typeof item === 'number') numbers.push(item);
    else if (Array.isArray(item) && item.length === shape[axis]) for (const inner of item) visit(inner, axis + 1);
    else throw new InputError(`tensor: the data is not numbers nested evenly in shape ${formatShape(shape)}.`);
  };
  visit(data, 0);
  return numbers;
}

/**
 * A tensor holding a copy of a number, nested lists of numbers, or a typed array. It is float32, unless
 * the data is a Float64Array or a dtype is given.
 */
export function tensor(data: NestedNumbers | ArrayLike<number>, shape?: Shape, dtype?: Dtype): Tensor {
  const isTyped = ArrayBuffer.isView(data);
  const numbers = isTyped ? (data as ArrayLike<number>) : flattenNested(data as NestedNumbers);
  const lengths = checkShape('tensor', shape ?? (isTyped ? [numbers.length] : nestedShape(data as NestedNumbers)));
  if (sizeOf(lengths) !== numbers.length) {
    throw new InputError(`tensor: ${numbers.length} numbers do not fill shape ${formatShape(lengths)}.`);
  }
  const values = allocate(dtype ?? dtypeOf(numbers), numbers.length);
  values.set(numbers);
  return new Tensor({ shape: [...lengths], values });
}

export function full(shape: Shape, value: number, dtype?: Dtype): Tensor {
  checkShape('zeros, ones or full', shape);
  return tensor(value, [], dtype).broadcastTo(shape);
}

export function zeros(shape: Shape, dtype?: Dtype): Tensor {
  return full(shape, 0, dtype);
}

export function ones(shape: Shape, dtype?: Dtype): Tensor {
  return full(shape, 1, dtype);
}

/** A tensor whose elements are made by a function of their place in row-major order. */
export function generate(shape: Shape, element: (place: number) => number, dtype: Dtype = 'float32'): Tensor {
  const values = allocate(dtype, sizeOf(checkShape('generate', shape)));
  for (let place = 0; place < values.length; place++) values[place] = element(place);
  return new Tensor({ shape: [...shape], values });
}

/**
 * Uniform random numbers on [0, 1). The same seed and counter, whole numbers below 2^24, give the same
 * numbers on every back end. Inside `jit`, pass the counter as a tensor that changes with each step.
 */
export function uniform(shape: Shape, seed: Operand, counter: Operand = 0): Tensor {
  const inputs = [seed, counter].map((value) => {
    if (value instanceof Tensor) return value;
    // Rounded to a whole float32, every Date.now() or Math.random() would be the same seed.
    if (Number.isInteger(value) && Math.abs(value) < EXACT_IN_FLOAT32) return tensor(value);
    throw new InputError(`uniform: the seed and the counter must be whole numbers below 2^24, not ${value}.`);
  });
  return apply({ kind: 'random', shape: [...checkShape('uniform', shape)] }, ...inputs);
}

function firstOf(op: string, parts: readonly Tensor[]): Tensor {
  if (checkList(op, parts).length === 0) throw new InputError(`${op}: there is nothing to join.`);
  return checkTensor(parts[0]);
}

/** Joins tensors end to end along an axis that they have. */
export function concat(parts: readonly Tensor[], axis = 0): Tensor {
  return firstOf('concat', parts).concat(parts.slice(1), axis);
}

/** Joins tensors of one shape along a new axis. */
export function stack(parts: readonly Tensor[], along = 0): Tensor {
  const { shape } = firstOf('stack', parts);
  const misfit = parts.find((part) => !sameShape(checkTensor(part).shape, shape));
  if (misfit) throw shapeError('stack', shape, misfit.shape, 'they must be the same');
  const axis = resolveAxis('stack', [...shape, parts.length], along);
  const layers = parts.map((part) => part.reshape(part.shape.toSpliced(axis, 0, 1)));
  return concat(layers, axis);
}
