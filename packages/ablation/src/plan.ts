// From a base and what each variant changes, to a full description of everything that is trained.
import { checkNames, InputError } from '@radiograd/core';
import type { SettingValues } from '@radiograd/experiment';
import { countOf, quote } from '@radiograd/files/columns';
import { modelNames, parseModelName, parseSettings } from '@radiograd/regressors';
import { builtInSettings, isBuiltIn } from './built-in.ts';
import { type Path, StudyError, within } from './check.ts';
import { type OwnModelSource, type OwnModels, ownSettings } from './own-models.ts';
import { type Change, type CheckedStudy, type Grid, MOST_VARIANTS } from './study.ts';

/** The trial cache holds 62,500, and a study that did not fit would lose finished trials when it resumed. */
const MOST_TRIALS = 60_000;

/** The base or one variant, in full. Two that train the same have the same fields, apart from `name` and `path`. */
export interface Arm {
  readonly name: string;
  readonly path: Path;
  readonly model: string;
  readonly own?: OwnModelSource;
  readonly settings: SettingValues;
  /** What it drops beyond the base, as typed. */
  readonly ignore: readonly string[];
  readonly share: number;
  readonly logTargets: boolean;
  readonly dataSettings: object;
}

export const listed = (columns: Change['ignore'] = []): string[] => [columns].flat().map(String);

function settingsOf(model: string, given: Readonly<Record<string, unknown>>, own: OwnModels): SettingValues {
  if (Object.hasOwn(own, model)) return ownSettings(given);
  if (Object.keys(own).length > 0) checkNames('model', [model], [...modelNames, ...Object.keys(own)]);
  const unsetAsText = Object.entries(given).map(([key, value]) => [key, value === null ? 'null' : value]);
  return parseSettings(parseModelName(model), Object.fromEntries(unsetAsText));
}

function armOf(name: string, path: Path, change: Change, study: CheckedStudy, own: OwnModels): Arm {
  const { model = study.model, share = study.share ?? 1, logTargets = study.logTargets ?? false } = change;
  const given = { ...(model === study.model && study.settings), ...change.settings };
  const dataSettings = { ...study.dataSettings, ...change.dataSettings };
  if (!isBuiltIn(study.data) && Object.keys(dataSettings).length > 0) {
    throw new StudyError(
      [...path, 'dataSettings'],
      'dataSettings is only for dac-gain and rf-impairments, not a table.',
    );
  }
  if (change.dataSettings?.rows !== undefined) {
    throw new StudyError(
      [...path, 'dataSettings'],
      "A variant needs the base's rows, to share its folds. Use share for fewer.",
    );
  }
  return within(path, () => ({
    name,
    path,
    model,
    own: Object.hasOwn(own, model) ? own[model] : undefined,
    settings: settingsOf(model, given, own),
    ignore: listed(change.ignore),
    share,
    logTargets,
    dataSettings: isBuiltIn(study.data) ? builtInSettings(study.data, dataSettings) : {},
  }));
}

type NamedChange = readonly [name: string, change: Change];

function label(key: string, value: unknown): string {
  const isEmpty = value === null || (Array.isArray(value) && value.length === 0);
  const isNested = [value].flat().some((item) => typeof item === 'object');
  return `${key}=${isEmpty ? 'none' : isNested ? JSON.stringify(value) : value}`;
}

/** Every combination of the grid's values, under a name such as `dropout=0.1 hidden=64,64`. */
function gridPoints({ settings = {}, dataSettings = {}, ...plain }: Grid): NamedChange[] {
  const axis = (key: string, values: readonly unknown[], change: (value: unknown) => Change): NamedChange[] =>
    values.map((value) => [label(key, value), change(value)]);
  const axes = [
    ...Object.entries(plain).map(([key, values = []]) => axis(key, values, (value) => ({ [key]: value }))),
    ...Object.entries(settings).map(([key, values]) => axis(key, values, (value) => ({ settings: { [key]: value } }))),
    ...Object.entries(dataSettings).map(([key, values]) =>
      axis(key, values, (value) => ({ dataSettings: { [key]: value } })),
    ),
  ].filter(({ length }) => length > 0);
  if (axes.length === 0) return [];
  if (axes.reduce((count, { length }) => count * length, 1) > MOST_VARIANTS) {
    throw new StudyError(['grid'], `The grid has more than ${MOST_VARIANTS} combinations. List fewer values.`);
  }
  const merge = ([name, change]: NamedChange, [more, next]: NamedChange): NamedChange => [
    `${name} ${more}`,
    {
      ...change,
      ...next,
      settings: { ...change.settings, ...next.settings },
      dataSettings: { ...change.dataSettings, ...next.dataSettings },
    },
  ];
  return axes.reduce((points, next) => points.flatMap((point) => next.map((value) => merge(point, value))));
}

/** The base, and then each variant. */
export function planStudy(study: CheckedStudy, own: OwnModels): Arm[] {
  const named = Object.entries(study.variants);
  const swept = new Map(gridPoints(study.grid ?? {}));
  const count = named.length + swept.size;
  if (count === 0)
    throw new InputError('The study has nothing to compare with its base. Give it "variants" or a "grid".');
  const trials = (count + 1) * study.folds * study.seeds;
  if (count > MOST_VARIANTS || trials > MOST_TRIALS) {
    throw new InputError(
      `The study has ${countOf(count, 'variant')} and ${countOf(trials, 'trial')}. ` +
        `The limits are ${countOf(MOST_VARIANTS, 'variant')} and ${countOf(MOST_TRIALS, 'trial')}.`,
    );
  }
  for (const [name] of named) {
    const fault = name.trim() === '' ? 'is blank' : swept.has(name) && "is also one of the grid's";
    if (fault) throw new StudyError(['variants', name], `The variant name ${quote(name)} ${fault}. Rename it.`);
  }
  return [
    armOf('base', [], {}, study, own),
    ...named.map(([name, change]) => armOf(name, ['variants', name], change, study, own)),
    ...[...swept].map(([name, change]) => armOf(name, ['grid', name], change, study, own)),
  ];
}
