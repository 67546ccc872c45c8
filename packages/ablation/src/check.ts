// Holds a study to its schema, and words the first fault for the person who typed it.
import { didYouMean, InputError } from '@radiograd/core';
import { quote } from '@radiograd/files/columns';
import { describeValues, type FieldSchema } from '@radiograd/regressors';
import { z } from 'zod';
import { type CheckedStudy, STUDY_VERSION, studySchema } from './study.ts';

/** The keys that lead from the top of a study to one of its values. */
export type Path = readonly PropertyKey[];

export class StudyError extends InputError {
  readonly path: Path;

  constructor(path: Path, message: string) {
    super(message);
    this.path = path;
  }
}

/** Such as `variants."no age".ignore`. */
function spell(path: Path): string {
  const steps = path.map((key) =>
    typeof key === 'number' ? `[${key}]` : `.${/^\w{1,60}$/.test(String(key)) ? String(key) : quote(String(key))}`,
  );
  return steps.join('').slice(1);
}

/** Has any complaint of `work` say which part of the study it concerns. */
export function within<Value>(path: Path, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError) || path.length === 0) throw error;
    throw new StudyError(path, `In ${spell(path)}: ${error.message}`);
  }
}

function fieldAt(path: Path): FieldSchema {
  function step(field: FieldSchema, key: PropertyKey): FieldSchema {
    const { items } = field.anyOf?.find((choice) => choice.items) ?? field;
    return (items ?? field.properties?.[String(key)] ?? field.additionalProperties) as FieldSchema;
  }
  return path.reduce(step, z.toJSONSchema(studySchema, { io: 'input' }));
}

function valueAt(study: unknown, path: Path): unknown {
  return path.reduce((value, key) => (value as Record<PropertyKey, unknown>)[key], study);
}

function describeGiven(value: unknown): string {
  if (Array.isArray(value)) return value.length === 0 ? 'an empty list' : 'a list';
  if (typeof value === 'string') return `the text ${quote(value)}`;
  return value !== null && typeof value === 'object' ? 'an object' : String(value);
}

function hintFor(key: string, known: readonly string[]): string {
  if (Object.hasOwn(studySchema.shape, key)) return ' It goes at the top of the study, and holds for every variant.';
  if (key === 'base') return " The base's model and settings go at the top of the study.";
  return didYouMean(key, known) || ' If it is a setting of the model, put it inside "settings".';
}

function errorOf(issue: z.core.$ZodIssue, study: unknown): StudyError {
  const { path } = issue;
  const field = fieldAt(path);
  const subject = path.length === 0 ? 'A study' : spell(path);
  if (issue.code === 'unrecognized_keys') {
    const [key] = issue.keys;
    const known = Object.keys(field.properties ?? {}).filter((name) => name !== '$schema');
    const hint = hintFor(key, known);
    return new StudyError(
      [...path, key],
      `${subject} has no key ${quote(key)}.${hint} Its keys are ${known.join(', ')}.`,
    );
  }
  const given = valueAt(study, path);
  if (given === undefined && path.length > 0)
    return new StudyError([], `The study lacks "${subject}". ${field.description}`);
  const wanted = field.must ?? describeValues(field);
  const hint =
    issue.code === 'invalid_value' && typeof given === 'string' ? didYouMean(given, issue.values.map(String)) : '';
  return new StudyError(path, `${subject} must be ${wanted}, not ${describeGiven(given)}.${hint}`);
}

/** The study with its defaults filled in. */
export function checkStudy(study: unknown): CheckedStudy {
  const { version } = Object(study);
  if (typeof version === 'number' && version > STUDY_VERSION) {
    throw new StudyError(['version'], `This study is of version ${version}, which needs a newer radiograd.`);
  }
  const result = studySchema.safeParse(study);
  if (result.success) return result.data;
  // A misspelt key also leaves the right one missing, and is the more useful to hear of.
  const { issues } = result.error;
  throw errorOf(issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0], study);
}
