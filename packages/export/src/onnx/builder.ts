/** Collects the nodes and constants of an ONNX graph. */
import type { Dtype, Shape } from '@radiograd/tensor';
import protobuf, { type onnx as Onnx } from 'onnx-proto';

export const { onnx } = protobuf;
export const { DataType } = onnx.TensorProto;
export const DATA_TYPES: Record<Dtype, number> = { float32: DataType.FLOAT, float64: DataType.DOUBLE };

type Attributes = Readonly<Record<string, number | string | readonly number[]>>;

/** Each function but `graph` returns the name of what it added. */
export interface Builder {
  readonly graph: { readonly node: Onnx.INodeProto[]; readonly initializer: Onnx.ITensorProto[] };
  node(opType: string, inputs: readonly string[], attributes?: Attributes, name?: string): string;
  floats(values: ArrayLike<number>, dtype: Dtype, shape: Shape, name?: string): string;
  integers(values: readonly number[]): string;
  strings(values: readonly string[]): string;
}

const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);

function attribute([name, value]: [string, Attributes[string]]): Onnx.IAttributeProto {
  const { INT, INTS, STRING } = onnx.AttributeProto.AttributeType;
  if (typeof value === 'number') return { name, type: INT, i: value };
  return typeof value === 'string' ? { name, type: STRING, s: utf8(value) } : { name, type: INTS, ints: [...value] };
}

export function createBuilder(): Builder {
  const graph: Builder['graph'] = { node: [], initializer: [] };
  const unusedName = (): string => `t${graph.node.length + graph.initializer.length}`;
  function constant(tensor: Onnx.ITensorProto, name: string = unusedName()): string {
    graph.initializer.push({ ...tensor, name });
    return name;
  }
  return {
    graph,
    node(opType, inputs, attributes = {}, name = unusedName()) {
      const list = Object.entries(attributes).map(attribute);
      graph.node.push({ name, opType, input: [...inputs], output: [name], attribute: list });
      return name;
    },
    floats(values, dtype, shape, name) {
      const { buffer } = dtype === 'float32' ? new Float32Array(values) : new Float64Array(values);
      return constant({ dataType: DATA_TYPES[dtype], dims: [...shape], rawData: new Uint8Array(buffer) }, name);
    },
    integers: (values) => constant({ dataType: DataType.INT64, dims: [values.length], int64Data: [...values] }),
    strings: (values) => constant({ dataType: DataType.STRING, dims: [values.length], stringData: values.map(utf8) }),
  };
}
