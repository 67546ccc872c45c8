import { countOf } from '@radiograd/files/columns';
import type { WrittenRecording } from '@radiograd/files/recordings';

export function describeWritten({ files, datatype, clipped }: WrittenRecording, samples: number): string[] {
  const size = `${countOf(samples, 'sample')} of ${datatype.name}, with full scale at ${datatype.fullScale}`;
  const clipping = clipped === 0 ? [] : [`Clipped ${countOf(clipped, 'value')} at full scale.`];
  return [`Wrote ${files.join(' and ')}: ${size}.`, ...clipping];
}
