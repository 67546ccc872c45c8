import type { StudyOptions, StudyResult } from '@radiograd/report';
import { presets } from './presets.ts';
import { runAtSize, sections } from './study.ts';

export { queueKind } from './jobs/run.ts';

export const tableNames: readonly string[] = Object.keys(sections);

export function runStudy(options: StudyOptions): Promise<StudyResult> {
  return runAtSize(presets[options.preset], options);
}
