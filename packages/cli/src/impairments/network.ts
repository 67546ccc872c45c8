/** A trained network's estimate, beside that of least squares on the same window. */
import { InputError, type Recording, type Table } from '@radiograd/core';
import { FRAME_FEATURE_NAMES } from '@radiograd/datasets/rf-impairments';
import { readBytes } from '@radiograd/files';
import { type Channel, IMPAIRMENT_NAMES } from '@radiograd/radio/frame';
import { networkInput, type TransmitterEstimate } from '@radiograd/radio/sync';
import { loadModel, predictTable, type TableModel } from '@radiograd/regressors';
import { renderTerminal } from '@radiograd/report';
import type { CommonFlags } from '../flags.ts';
import type { Invocation, Report } from '../invocation.ts';
import { contextOf } from '../resources.ts';

type AskNetwork = (recording: Recording, estimate: TransmitterEstimate, channel?: Channel) => Promise<Report>;

function checkModel(path: string, { encoding, targets }: TableModel): void {
  const [features, labels] = [new Set(FRAME_FEATURE_NAMES), new Set<string>(IMPAIRMENT_NAMES)];
  if (encoding.every(({ name }) => features.has(name)) && targets.every((name) => labels.has(name))) return;
  throw new InputError(
    `${path} is not a model of the impairments: it must read the columns i0 to q4087, and predict some of ` +
      `${IMPAIRMENT_NAMES.join(', ')}. Use the one that "radiograd bench rf-impairments" saves.`,
  );
}

const asTable = (features: Float64Array): Table => ({
  rows: 1,
  columns: FRAME_FEATURE_NAMES.map((name, at) => ({ kind: 'number', name, values: features.subarray(at, at + 1) })),
});

/** Reads and checks the model now, before the long search of a recording. */
export async function loadNetwork(path: string, flags: CommonFlags, invocation: Invocation): Promise<AskNetwork> {
  const context = contextOf(flags, invocation);
  const model = loadModel(await readBytes(path), path);
  checkModel(path, model);

  return async (recording, estimate, channel) => {
    const { features, leastSquares, turn, doubt } = await networkInput(recording, estimate, channel);
    const { values } = (await predictTable(model, asTable(features), context)).predictions;
    const parameters = Object.fromEntries(model.targets.map((name, at) => [name, values[at]]));
    const assumes =
      `Both columns assume ${channel ? 'the given channel, which must be the one in training' : "the study's fixed channel"}, ` +
      "a path of gain 1 at full scale, and a receiver that shares the carrier's phase. Otherwise the gains and offsets carry " +
      "the path's gain, and phi, Io and Qo the carrier's phase.";
    const turned = `The window was turned by ${turn.toFixed(3)} radians, to bring phi within the range of the training.`;
    const table = renderTerminal({
      title: `The estimate of ${path}${doubt ? ' (unreliable)' : ''}`,
      columns: [
        { heading: 'Parameter' },
        { heading: 'Network', decimals: 4 },
        { heading: 'Least squares', decimals: 4 },
      ],
      rows: IMPAIRMENT_NAMES.map((name) => [name, parameters[name] ?? null, leastSquares[name]]),
      notes: [...(doubt ? [`Unreliable: ${doubt}`] : []), assumes, ...(turn === 0 ? [] : [turned])],
    });
    return { json: { parameters, leastSquares, turn, assumes, reliable: doubt === undefined, doubt }, text: [table] };
  };
}
