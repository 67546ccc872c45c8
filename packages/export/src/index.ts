import { writeC } from './c/file.ts';
import { type Exportable, pipelineOf } from './pipeline.ts';

export type { Exportable } from './pipeline.ts';

/** The bytes of an ONNX file that predicts as the model does. */
export async function exportOnnx(model: Exportable): Promise<Uint8Array> {
  const pipeline = pipelineOf(model);
  const { writeOnnx } = await import('./onnx/file.ts');
  return writeOnnx(pipeline);
}

/** The text of a C99 file that predicts as the model does. Its symbols start with its name: `gain_predict` in gain.c. */
export function exportC(model: Exportable, fileName: string = 'model.c'): string {
  return writeC(pipelineOf(model), fileName);
}
