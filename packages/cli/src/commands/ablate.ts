import { join, parse, relative } from 'node:path';
import { ablate, ablationDocument, ablationJson, readStudy } from '@radiograd/ablation';
import { printable, renderTerminalDocument } from '@radiograd/report';
import type { CommonFlags, TrialFlags } from '../flags.ts';
import type { Invocation, Report } from '../invocation.ts';
import { describeMachine } from '../machine.ts';
import {
  canWrite,
  DEFAULT_FOLDER,
  PAGE,
  pointerTo,
  prepareReport,
  textWidth,
  unusualFlags,
  writeReport,
} from '../report-folder.ts';
import { describeTrials, trialOptions } from '../trial-options.ts';

interface Flags extends CommonFlags, TrialFlags {
  readonly out?: string;
}

/** Named after the study's file and, if that lies elsewhere, its folder: `ablation-studies-dac-gain`. */
function folderName(path: string, flags: Flags): string {
  const { dir, name } = parse(relative('.', path));
  const parent = parse(dir).base;
  return ['ablation', ...(/^\.*$/.test(parent) ? [] : [parent]), name, ...unusualFlags(flags)].join('-');
}

export async function run([path]: [string], flags: Flags, invocation: Invocation): Promise<Report> {
  const start = performance.now();
  const study = await readStudy(path);
  const folder = join(flags.out ?? DEFAULT_FOLDER, folderName(path, flags));
  const writesFiles = await canWrite(() => prepareReport(folder), flags.out, invocation);

  const { cache = false, ...options } = trialOptions(flags, invocation);
  const ablation = await ablate(study, { ...options, cache, onNote: invocation.note });
  invocation.note(describeTrials(ablation.trials));
  const { backend, threads } = flags;
  const machine = describeMachine();
  const seconds = (performance.now() - start) / 1000;
  const json = { ...ablationJson(ablation), seconds, backend, threads, machine };
  const document = ablationDocument(ablation, { backend, threads, seconds: Math.round(seconds), ...machine });
  if (writesFiles) {
    const { reportFiles } = await import('@radiograd/report/files');
    await writeReport(folder, json, reportFiles(document));
  }

  const pointers = writesFiles ? [pointerTo(folder)] : [];
  if (flags.json) invocation.note(...pointers);
  const text = renderTerminalDocument(document, textWidth(), writesFiles ? PAGE : undefined);
  return { json, text: [text, ...pointers.map((pointer) => `\n${printable(pointer)}\n`)] };
}
