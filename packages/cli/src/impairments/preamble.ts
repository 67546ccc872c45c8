import type { RecordingFile } from '@radiograd/files/recordings';
import {
  estimateTransmitter,
  parseChannel,
  type TransmitterEstimate,
  type TransmitterParameters,
} from '@radiograd/radio/sync';
import { renderTerminal } from '@radiograd/report';
import type { Invocation, Report } from '../invocation.ts';
import type { ImpairmentsFlags } from './flags.ts';
import { estimateTable, imbalanceRows, matrixText, type Row } from './table.ts';

const AT_THE_RECEIVER = 'of full scale';

/** The relative offset is left out, since it is the table's DC offset. */
const PARAMETER_ROWS: readonly [key: keyof TransmitterParameters, quantity: string, unit: string][] = [
  ['qgOverIg', 'Qg / Ig', ''],
  ['psi', 'psi', 'radians'],
  ['Ig', "Ig, times the path's gain", AT_THE_RECEIVER],
  ['Qg', "Qg, times the path's gain", AT_THE_RECEIVER],
  ['offsetI', 'Offset along I, likewise', AT_THE_RECEIVER],
  ['offsetQ', 'Offset across I, likewise', AT_THE_RECEIVER],
];

function parameterRows({ parameters, standardErrors }: TransmitterEstimate): Row[] {
  return PARAMETER_ROWS.flatMap(([key, quantity, unit]): Row[] => {
    const [value, error] = [parameters[key], standardErrors.parameters[key]];
    return value === undefined || error === undefined ? [] : [[quantity, value, error, unit]];
  });
}

function notesOn({ lock, parameters, predistortion, reliable }: TransmitterEstimate, hasRate: boolean): string[] {
  const offset = `${lock.carrierOffsetHz.toFixed(0)} Hz off${hasRate ? '' : ' (taking the rate as 4 MS/s)'}`;
  const hidden = parameters.Ig === undefined ? ', and an unknown channel hides Ig and Qg but for their ratio' : '';
  const dc =
    "The carrier offset is too small to tell the receiver's DC and imbalance from the transmitter's, so they count too. Tune 3 kHz or more apart to avoid that.";
  return [
    `Locked at sample ${lock.startSample.toFixed(2)}, with the carrier ${offset}. The preamble explains ${(100 * lock.quality).toFixed(0)}% of the signal.`,
    `The carrier's phase hides phi, and Io apart from Qo${hidden}.`,
    ...(lock.isReceiverDcRemoved ? [] : [dc]),
    ...(reliable ? [`Correction: before sending, multiply [I, Q] by ${matrixText(predistortion)}.`] : []),
  ];
}

export async function measure(
  recording: RecordingFile,
  flags: ImpairmentsFlags,
  invocation: Invocation,
): Promise<Report> {
  const channel = flags.knownChannel === undefined ? undefined : parseChannel(flags.knownChannel);
  const askNetwork =
    flags.model === undefined
      ? undefined
      : await (await import('./network.ts')).loadNetwork(flags.model, flags, invocation);
  const estimate = await estimateTransmitter(recording, { channel, ...invocation });
  const network = await askNetwork?.(recording, estimate, channel);

  const table = estimateTable(
    `${estimate.lock.isReceiverDcRemoved ? "The transmitter's" : "Both radios'"} impairments in ${recording.name}`,
    [...imbalanceRows(estimate, "of the signal's rms"), ...parameterRows(estimate)],
    estimate.doubt,
    notesOn(estimate, recording.sampleRateHz !== undefined),
  );
  const text = [renderTerminal(table), ...(network ? ['\n', ...network.text] : [])];
  return { json: { ...estimate, model: network?.json }, text };
}
