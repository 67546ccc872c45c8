import { rm } from 'node:fs/promises';
import { join, parse, relative } from 'node:path';
import { ablate, ablationDocument, ablationJson, OPTIONAL_FILES, readStudy, StudyError } from '@radiograd/ablation';
import { InputError } from '@radiograd/core';
import { printable, renderTerminalDocument } from '@radiograd/report';
import type { CommonFlags, TrialFlags } from '../flags.ts';
import type { Invocation, Report } from '../invocation.ts';
import { describeTrialMachine } from '../machine.ts';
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
  const ablation = await ablate(study, { ...options, cache, onNote: invocation.note }).catch((error) => {
    throw error instanceof StudyError ? new InputError(`${path}: ${error.message}`) : error;
  });
  invocation.note(describeTrials(ablation.trials));
  const { backend } = flags;
  const threads = flags.queue === undefined && { threads: flags.threads };
  const machine = describeTrialMachine(flags);
  const seconds = (performance.now() - start) / 1000;
  const json = { ...ablationJson(ablation), seconds, backend, ...threads, machine };
  const document = ablationDocument(ablation, { backend, ...threads, seconds: Math.round(seconds), ...machine });
  if (writesFiles) {
    const { reportFiles } = await import('@radiograd/report/files');
    const files = reportFiles(document);
    await writeReport(folder, json, files);
    // What an earlier form of the study left would pass for part of this report.
    for (const name of OPTIONAL_FILES) if (!(name in files)) await rm(join(folder, name), { force: true });
  }

  const pointers = writesFiles ? [pointerTo(folder)] : [];
  if (flags.json) invocation.note(...pointers);
  const text = renderTerminalDocument(document, textWidth(), writesFiles ? PAGE : undefined);
  return { json, text: [text, ...pointers.map((pointer) => `\n${printable(pointer)}\n`)] };
}
