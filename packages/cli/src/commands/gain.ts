import { checkOutputs, writeFileAtomically } from '@radiograd/files';
import { analyze, curveOf, type GainOptions, simulateAnalysis } from '@radiograd/radio/gain';
import { figureFormat, renderTerminal } from '@radiograd/report';
import type { CommonFlags } from '../flags.ts';
import { ccdfFigure } from '../gain/figure.ts';
import { readPlan } from '../gain/plan.ts';
import { gainTable } from '../gain/table.ts';
import { interruptibly } from '../interruptibly.ts';
import type { Invocation, Report } from '../invocation.ts';

interface GainFlags extends CommonFlags {
  readonly clipProbability?: number;
  readonly range?: number;
  readonly bits?: number;
  readonly sampleRate?: number;
  readonly iq?: boolean;
  readonly simulate?: boolean;
  readonly model?: string;
  readonly plot?: string;
}

export async function run([path]: [string], flags: GainFlags, invocation: Invocation): Promise<Report> {
  const { clipProbability, bits, iq, model, plot, seed } = flags;
  const { signal, onProgress } = invocation;
  const options: GainOptions = { clipProbability, bits, iq, rangeVolts: flags.range, sampleRateHz: flags.sampleRate };
  await checkOutputs([plot], model === undefined ? [path] : [path, model]);
  if (plot !== undefined) figureFormat(plot);

  const plan = await readPlan(path, invocation);
  const analysis = interruptibly(() => analyze(plan, options));
  const { advice } = analysis;
  const network =
    model === undefined
      ? undefined
      : await (await import('../gain/network.ts')).estimateByNetwork(model, { plan, iq, advice }, flags, invocation);
  const simulation = flags.simulate
    ? await simulateAnalysis(analysis, { ...options, seed, signal, onProgress })
    : undefined;

  if (plot !== undefined) {
    const { renderFigureFile } = await import('@radiograd/report/plot');
    const figure = ccdfFigure(curveOf(analysis), advice, iq);
    signal.throwIfAborted();
    await writeFileAtomically(plot, [renderFigureFile(figure, plot)]);
    invocation.note(`Drew the CCDF in ${plot}.`);
  }
  const table = gainTable({ carriers: plan.length, options, advice, simulation, network });
  return {
    json: { ...advice, simulation, model: network },
    text: [renderTerminal(table, Math.min(process.stdout.columns || 100, 100))],
  };
}
