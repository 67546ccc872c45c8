import { checkOutputs, writeFileAtomically } from '@radiograd/files';
import { planRecording, type RecordingFile, writeRecording } from '@radiograd/files/recordings';
import { type BlindEstimate, correctRecording, estimateImbalance } from '@radiograd/radio/blind';
import { figureFormat, renderTerminal } from '@radiograd/report';
import type { Invocation, Report } from '../invocation.ts';
import type { ImpairmentsFlags } from './flags.ts';
import { estimateTable, imbalanceRows, matrixText } from './table.ts';
import { describeWritten } from './written.ts';

async function writePlot(path: string, recording: RecordingFile, estimate: BlindEstimate): Promise<void> {
  const [{ imbalanceFigure }, { renderFigureFile }] = await Promise.all([
    import('./figure.ts'),
    import('@radiograd/report/plot'),
  ]);
  await writeFileAtomically(path, renderFigureFile(await imbalanceFigure(recording, estimate), path));
}

function notesOn(estimate: BlindEstimate): string[] {
  const { reliable, correction, gainImbalanceDb, phaseErrorDegrees, standardErrors: errors } = estimate;
  if (!reliable) return [];
  const isInNoise =
    Math.abs(gainImbalanceDb) < 2 * errors.gainImbalanceDb &&
    Math.abs(phaseErrorDegrees) < 2 * errors.phaseErrorDegrees;
  const { statistic = 0, limit, worstBandRejectionDb } = estimate.properness;
  const variation =
    'The imbalance differs a little from band to band, and the errors cover every band. The correction leaves ' +
    `${worstBandRejectionDb?.toFixed(0)} dB of image rejection in the worst one.`;
  return [
    `Correction: subtract the DC offset, then multiply [I, Q] by ${matrixText(correction)}.`,
    ...(statistic > limit ? [variation] : []),
    ...(isInNoise
      ? ['The imbalance is within two standard errors of none, so the true image rejection may be far higher.']
      : []),
  ];
}

export async function measure(
  recording: RecordingFile,
  flags: ImpairmentsFlags,
  invocation: Invocation,
): Promise<Report> {
  const { correct, outFormat: format, plot } = flags;
  if (plot !== undefined) figureFormat(plot);
  const target = correct === undefined ? undefined : await planRecording(correct, recording, format);
  await checkOutputs([...(target?.files ?? []), plot], recording.files);

  const estimate = await estimateImbalance(recording, invocation);
  if (plot !== undefined) {
    await writePlot(plot, recording, estimate);
    invocation.note(`Wrote ${plot}.`);
  }
  let corrected: object | undefined;
  if (correct !== undefined) {
    const written = await writeRecording(correct, correctRecording(recording, estimate), { format, ...invocation });
    invocation.note(...describeWritten(written, recording.samples));
    corrected = { file: correct, datatype: written.datatype.name, clipped: written.clipped };
  }
  const rows = imbalanceRows(estimate, recording.isRounded ? 'counts' : 'as stored');
  const table = estimateTable(`The receiver's imbalance in ${recording.name}`, rows, estimate.doubt, notesOn(estimate));
  return { json: { ...estimate, corrected }, text: [renderTerminal(table)] };
}
