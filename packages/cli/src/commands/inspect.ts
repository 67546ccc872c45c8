import { extname } from 'node:path';
import { InputError } from '@radiograd/core';
import { checkOutputs, readBytes, writeFileAtomically } from '@radiograd/files';
import { type Inspection, inspectMlp, inspectModel, type MlpOptions } from '@radiograd/inspect';
import {
  type Encoding,
  encodeRows,
  fitEncoding,
  loadModel,
  parseSettings,
  type Selection,
  selectForModel,
  targetRows,
} from '@radiograd/regressors';
import type { CommonFlags, TrainingFlags } from '../flags.ts';
import { readDataset, readModelAndTable } from '../inputs.ts';
import { describeKernel, describeOp, describeStep } from '../inspect/text.ts';
import type { Invocation, Report } from '../invocation.ts';

interface InspectFlags extends CommonFlags, Omit<TrainingFlags, 'target'> {
  readonly target?: readonly string[];
  readonly rows?: number;
  readonly op?: number;
  readonly kernel?: number;
  readonly code: 'wasm' | 'wgsl';
  readonly graph?: string;
}

type Paths = [first: string | undefined, table: string | undefined];

/** With no file, the network is small enough to read in full. */
const TOY_SETTINGS = { hidden: [3] };

const dataOf = (encoding: Encoding, selection: Selection): MlpOptions['data'] => ({
  x: encodeRows(encoding, selection.table, selection.rows),
  y: targetRows(selection),
});

async function inspectNew(path: string | undefined, flags: InspectFlags, invocation: Invocation): Promise<Inspection> {
  const { rows, seed, target } = flags;
  const given = Object.fromEntries(flags.set ?? []);
  if (path === undefined || target === undefined) return inspectMlp({ ...TOY_SETTINGS, ...given }, { rows, seed });
  const settings = parseSettings('mlp', given);
  const dataset = await readDataset(path, { ...flags, target }, invocation);
  return inspectMlp(settings, { rows, seed, data: dataOf(fitEncoding(dataset), dataset) });
}

async function inspectSaved(
  path: string,
  tablePath: string | undefined,
  flags: InspectFlags,
  invocation: Invocation,
): Promise<Inspection> {
  const { rows, seed } = flags;
  if (tablePath === undefined) return inspectModel(loadModel(await readBytes(path), path).model, { rows, seed });
  const { model, table } = await readModelAndTable([path, tablePath], flags, invocation);
  const selection = selectForModel(model, table, flags.missing);
  invocation.note(...selection.notes);
  return inspectModel(model.model, { rows, seed, data: dataOf(model.encoding, selection) });
}

function checkUsage([first, table]: Paths, { target, set, ignore, categorical, backend, graph }: InspectFlags): void {
  if (target && (first === undefined || table !== undefined)) {
    throw new InputError('--target goes with one table and no model. A saved model knows its own targets.');
  }
  if (!target && (ignore || categorical || (first !== undefined && (set || /\.[ct]sv$/i.test(first))))) {
    throw new InputError(
      'To inspect a new network on a table, name what it predicts with --target. A saved model takes no --set, --ignore or --categorical.',
    );
  }
  if (backend !== 'auto' && backend !== 'wasm') {
    throw new InputError('inspect times WebAssembly only. Leave out --backend, and see a shader with --code wgsl.');
  }
  if (graph !== undefined && !/\.(svg|dot)$/i.test(graph)) {
    throw new InputError(`${graph}: a graph is written as SVG or DOT. End its name with .svg or .dot.`);
  }
}

function choose<Item>(what: string, items: readonly Item[], number: number): Item {
  if (number <= items.length) return items[number - 1];
  throw new InputError(
    `There is no ${what} ${number}: this step has ${items.length}. Leave out --${what} to list them.`,
  );
}

/** The whole step or the chosen part of it, and the ops to mark in the graph. */
function reportOn(inspection: Inspection, flags: InspectFlags): Report & { marked: readonly number[] } {
  if (flags.kernel !== undefined) {
    const kernel = choose('kernel', inspection.kernels, flags.kernel);
    const ops = kernel.ops.map((number) => inspection.ops[number - 1]);
    return { json: { kernel, ops }, text: [describeKernel(inspection, kernel, flags.code)], marked: kernel.ops };
  }
  if (flags.op !== undefined) {
    const op = choose('op', inspection.ops, flags.op);
    const inputs = [...inspection.inputs, ...inspection.ops].filter(({ name }) => op.inputs.includes(name));
    const kernels = op.kernels.map((number) => inspection.kernels[number - 1]);
    return { json: { op, inputs, kernels }, text: [describeOp(op, inputs, kernels)], marked: [op.number] };
  }
  return { json: inspection, text: [describeStep(inspection)], marked: [] };
}

export async function run([first, table]: Paths, flags: InspectFlags, invocation: Invocation): Promise<Report> {
  const { graph, target } = flags;
  checkUsage([first, table], flags);
  const paths = [first, table].filter((path) => path !== undefined);
  if (graph !== undefined) await checkOutputs([graph], paths);
  const inspection = await (first === undefined || target
    ? inspectNew(first, flags, invocation)
    : inspectSaved(first, table, flags, invocation));
  if (!target && table === undefined) invocation.note('With no table, the batch is made of toy rows.');

  const report = reportOn(inspection, flags);
  if (graph !== undefined) {
    const { drawDot, drawSvg } = await import('@radiograd/inspect/graph');
    const draw = extname(graph).toLowerCase() === '.dot' ? drawDot : drawSvg;
    await writeFileAtomically(graph, draw(inspection, report.marked));
    invocation.note(`Drew the graph in ${graph}.`);
  }
  return report;
}
