/** Each value of the graph as ONNX operators. */
import type { ScalarName } from '@radiograd/tensor/compiler';
import { constantOf, createNamer, growsWithRows, type LookupOp, ROWS, type Value, valuesOf } from '../graph.ts';
import type { Pipeline } from '../pipeline.ts';
import { type Builder, createBuilder, DATA_TYPES, DataType } from './builder.ts';

// biome-ignore format: a table
const OPERATORS: Record<ScalarName, string> = {
  copy: 'Identity', add: 'Add', sub: 'Sub', mul: 'Mul', div: 'Div', maximum: 'Max', abs: 'Abs', sqrt: 'Sqrt',
  exp: 'Exp', log: 'Log', sin: 'Sin', cos: 'Cos', floor: 'Floor', less: 'Less', equal: 'Equal', where: 'Where',
};

/** ONNX gives these as booleans, where the graph has 0 and 1. */
function isComparison({ op }: Value): boolean {
  return op.kind === 'isNaN' || (op.kind === 'map' && (op.name === 'less' || op.name === 'equal'));
}

function isZero(value: Value): boolean {
  return value.shape.length === 0 && constantOf(value)?.[0] === 0;
}

export function writeNodes({ output, numbers }: Pipeline): Builder['graph'] {
  const { graph, node, floats, integers, strings } = createBuilder();
  const nameOf = createNamer();
  const written = new Map<Value, string>();

  /** A constant is written when it is first read, since ReLU's zero never is. */
  function read(value: Value): string {
    const constant = constantOf(value);
    if (constant && !written.has(value)) written.set(value, floats(constant, value.dtype, value.shape, nameOf(value)));
    const name = written.get(value) as string;
    return isComparison(value) ? node('Cast', [name], { to: DATA_TYPES[value.dtype] }) : name;
  }
  const readAs = (to: number, value: Value): string => node('Cast', [read(value)], { to });
  const readTruth = (value: Value): string =>
    isComparison(value) ? (written.get(value) as string) : readAs(DataType.BOOL, value);

  /** Lengths for the number of rows that the model is run on. */
  function lengths(list: readonly number[]): string {
    if (!list.some(growsWithRows)) return integers(list);
    const rows = node('Shape', [numbers.length > 0 ? 'numbers' : 'texts'], { end: 1 });
    const perRow = list.map((length) => (growsWithRows(length) ? length / ROWS : 0));
    const fixed = list.map((length) => (growsWithRows(length) ? 0 : length));
    return node('Add', [node('Mul', [rows, integers(perRow)]), integers(fixed)]);
  }
  const slice = (x: string, axis: number, start: number, end: number): string[] => [
    x,
    lengths([start]),
    lengths([end]),
    integers([axis]),
  ];

  /** For each row and each spelling: that spelling's place if it is the row's text, and `otherwise` if not. */
  function matches({ column, places, otherwise }: LookupOp, { dtype }: Value): string {
    // The empty text keeps the list from being empty.
    const all = new Map([...places, ['', otherwise]]);
    const isSame = node('Equal', [node('Slice', slice('texts', 1, column, column + 1)), strings([...all.keys()])]);
    return node('Where', [isSame, floats([...all.values()], dtype, [all.size]), floats([otherwise], dtype, [])]);
  }

  function write(value: Value): string {
    const { op, inputs, shape, dtype } = value;
    const [x, y] = inputs;
    const result: Builder['node'] = (opType, operands, attributes) =>
      node(opType, operands, attributes, value === output && !isComparison(value) ? 'targets' : nameOf(value));
    switch (op.kind) {
      case 'numbers':
      case 'constant':
        return op.kind;
      case 'lookup':
        return result('ReduceMin', [matches(op, value), integers([1])]);
      case 'isNaN':
        return result('IsNaN', [read(x)]);
      case 'cast':
        return result('Cast', [read(x)], { to: DATA_TYPES[dtype] });
      case 'dense':
        return result('Gemm', inputs.map(read));
      case 'matmul':
        return result('MatMul', inputs.map(read));
      case 'map':
        if (op.name === 'maximum' && isZero(y)) return result('Relu', [read(x)]);
        if (op.name === 'where') return result('Where', [readTruth(x), ...inputs.slice(1).map(read)]);
        return result(OPERATORS[op.name], inputs.map(read));
      case 'reduce':
        return result(op.name === 'sum' ? 'ReduceSum' : 'ReduceMax', [read(x), integers(op.axes)], {
          noop_with_empty_axes: 1,
        });
      case 'reshape':
        return result('Reshape', [read(x), integers(shape.map((length) => (growsWithRows(length) ? -1 : length)))]);
      case 'broadcast':
        return result('Expand', [read(x), lengths(shape)]);
      case 'transpose':
        return result('Transpose', [read(x)], { perm: op.order });
      case 'slice':
        return result('Slice', slice(read(x), op.axis, op.start, op.end));
      case 'concat':
        return result('Concat', inputs.map(read), { axis: op.axis });
      case 'gather':
        return result('Gather', [read(x), readAs(DataType.INT64, y)]);
      case 'scatterAdd': {
        const zeros = node('Expand', [floats([0], dtype, []), lengths(shape)]);
        const indices = node('Unsqueeze', [readAs(DataType.INT64, y), integers([1])]);
        return result('ScatterND', [zeros, indices, read(x)], { reduction: 'add' });
      }
    }
  }

  for (const value of valuesOf(output)) if (!constantOf(value)) written.set(value, write(value));
  if (written.get(output) !== 'targets') node('Identity', [read(output)], {}, 'targets');
  return graph;
}
