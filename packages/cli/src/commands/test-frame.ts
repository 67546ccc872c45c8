import { writeRecording } from '@radiograd/files/recordings';
import { parseChannel, testFrame } from '@radiograd/radio/sync';
import type { Assignment, CommonFlags } from '../flags.ts';
import { describeWritten } from '../impairments/written.ts';
import type { Invocation, Report } from '../invocation.ts';

interface Flags extends CommonFlags {
  readonly out: string;
  readonly outFormat?: string;
  readonly set?: readonly Assignment[];
}

export async function run(_: [], { out, outFormat, set = [], seed }: Flags, invocation: Invocation): Promise<Report> {
  const settings = set.map(([key, text]) => [key, key === 'channel' ? parseChannel(text) : Number(text.trim() || NaN)]);
  const frame = testFrame({ seed, ...Object.fromEntries(settings) });
  const written = await writeRecording(out, frame, { format: outFormat, signal: invocation.signal });
  invocation.note(...describeWritten(written, frame.samples), 'Send it at 4 MS/s.');
  const { samples, sampleRateHz } = frame;
  return {
    json: { file: out, samples, sampleRateHz, datatype: written.datatype.name, clipped: written.clipped },
    text: [],
  };
}
