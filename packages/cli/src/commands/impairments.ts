import { InputError } from '@radiograd/core';
import { openRecording } from '@radiograd/files/recordings';
import type { ImpairmentsFlags } from '../impairments/flags.ts';
import type { Invocation, Report } from '../invocation.ts';

function checkFlags(flags: ImpairmentsFlags): void {
  if (!flags.preamble && (flags.model !== undefined || flags.knownChannel !== undefined)) {
    throw new InputError('--model and --known-channel are for a recording of the test frame. Add --preamble.');
  }
  if (flags.preamble && (flags.correct !== undefined || flags.plot !== undefined)) {
    throw new InputError(
      "--correct and --plot take out a receiver's imbalance, and --preamble measures a transmitter's. " +
        'Leave out --preamble, or apply the matrix that it prints before sending.',
    );
  }
  if (flags.outFormat !== undefined && flags.correct === undefined) {
    throw new InputError('--out-format is the datatype of the corrected recording. Add --correct FILE.');
  }
}

export async function run([path]: [string], flags: ImpairmentsFlags, invocation: Invocation): Promise<Report> {
  checkFlags(flags);
  const { format, channel, sampleRate: sampleRateHz } = flags;
  const recording = await openRecording(path, { format, channel, sampleRateHz, ...invocation });
  const { samples, datatype, fullScale } = recording;
  if (!recording.hasQuadrature) {
    const cure = recording.format === 'raw' ? `give --format c${datatype.name.slice(1)}` : 'save it as complex samples';
    throw new InputError(
      `${path} holds a real signal (${datatype.name}), with no Q to compare with I. ` +
        `If its values are I and Q in turn, ${cure}. Otherwise record I and Q as two channels.`,
    );
  }
  invocation.note(...recording.notes);

  const { measure } = await (flags.preamble ? import('../impairments/preamble.ts') : import('../impairments/blind.ts'));
  const { json, text } = await measure(recording, flags, invocation);
  const read = {
    samples,
    sampleRateHz: recording.sampleRateHz,
    datatype: datatype.name,
    zero: datatype.zero,
    fullScale,
  };
  return { json: { ...json, recording: read }, text };
}
