import type { onnx as Onnx } from 'onnx-proto';
import { describeColumns } from '../describe.ts';
import type { Pipeline } from '../pipeline.ts';
import { DATA_TYPES, DataType, onnx } from './builder.ts';
import { writeNodes } from './nodes.ts';

/** The first operator set in which Equal compares strings, and the file format that came with it. */
const OPSET = 19;
const IR_VERSION = 9;
const METADATA_VERSION = 1;

function matrixOf(name: string, elemType: number, columns: number): Onnx.IValueInfoProto[] {
  const shape = { dim: [{ dimParam: 'rows' }, { dimValue: columns }] };
  return columns === 0 ? [] : [{ name, type: { tensorType: { elemType, shape } } }];
}

export function writeOnnx(pipeline: Pipeline): Uint8Array {
  const { numbers, texts, targets, numberDtype, output } = pipeline;
  const description = ['Predicts a row of targets for each row of the inputs.', ...describeColumns(pipeline)].join(
    '\n',
  );
  const graph = {
    name: 'predict',
    input: [
      ...matrixOf('numbers', DATA_TYPES[numberDtype], numbers.length),
      ...matrixOf('texts', DataType.STRING, texts.length),
    ],
    output: matrixOf('targets', DATA_TYPES[output.dtype], targets.length),
    ...writeNodes(pipeline),
  };
  return onnx.ModelProto.encode({
    irVersion: IR_VERSION,
    opsetImport: [{ version: OPSET }],
    producerName: 'radiograd',
    docString: description,
    metadataProps: [{ key: 'columns', value: JSON.stringify({ version: METADATA_VERSION, numbers, texts, targets }) }],
    graph,
  }).finish();
}
