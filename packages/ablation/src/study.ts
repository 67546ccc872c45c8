// What a study may say. The checks, the messages and the published JSON schema all follow from this.
import type { Table } from '@radiograd/core';
import type { DacGainSettings, RfImpairmentSettings } from '@radiograd/datasets';
import type { Json, ModelName, SettingsInput } from '@radiograd/regressors';
import { z } from 'zod';

export const STUDY_VERSION = 1;
export const MOST_VARIANTS = 1000;

const text = z.string().trim().min(1).max(1000);
const column = z.union([text, z.int().min(1)]).meta({ must: 'a header, a position from 1, or "last"' });
const columns = z.union([column, z.array(column)]).meta({ must: 'a column or a list of columns' });
const values = z.record(z.string(), z.unknown());

const changeShape = {
  model: text.describe('The kind of model. A variant that names another kind starts from its defaults.'),
  settings: values.describe("The model's settings. null stands for none, where a setting may be none."),
  ignore: columns.describe('Features to leave out: columns, groups, patterns with *, or ranges such as "a..z".'),
  share: z.number().gt(0).max(1).describe("The share of each fold's training rows to train on."),
  logTargets: z.boolean().describe("Train on the targets' logarithms. Scores stay in the targets' own units."),
  dataSettings: values.describe('The settings of a built-in dataset.'),
};

export const changeSchema = z.strictObject(changeShape).partial();

const oneOrMore = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> => z.array(item).min(1).max(MOST_VARIANTS);

const gridSchema = z
  .strictObject({
    model: oneOrMore(changeShape.model),
    settings: z.record(z.string(), oneOrMore(z.unknown())),
    ignore: oneOrMore(columns),
    share: oneOrMore(changeShape.share),
    logTargets: oneOrMore(changeShape.logTargets),
    dataSettings: z.record(z.string(), oneOrMore(z.unknown())),
  })
  .partial();

export const studySchema = z.strictObject({
  $schema: z.string().optional(),
  version: z.literal(STUDY_VERSION).default(STUDY_VERSION).describe('The version of this format.'),
  title: text.optional().describe("The report's title."),
  data: text.describe('The path of a table, from the folder of the study file; or dac-gain or rf-impairments.'),
  target: columns.optional().describe('What to predict. For a built-in dataset, all its labels by default.'),
  categorical: columns.optional().describe('Columns to take as categories, whatever they hold.'),
  header: z.boolean().optional().describe('Whether the first row names the columns. By default it is detected.'),
  missing: z.enum(['fill', 'drop']).default('fill').describe('What to do where a row lacks a feature.'),
  group: column.optional().describe('Keeps rows that share this value in one fold.'),
  time: column.optional().describe('Tests each fold on a model of earlier rows only.'),
  groups: z.record(z.string(), columns).default({}).describe('Names for sets of features, for use in ignore.'),
  ...changeSchema.shape,
  model: changeShape.model.default('mlp'),
  metric: z.enum(['r2', 'mae', 'mse']).default('r2').describe('The score, which is averaged over the targets.'),
  folds: z.int().min(2).max(10_000).default(5).describe('The folds of each cross-validation.'),
  seeds: z.int().min(1).max(1000).default(3).describe('How many times it is repeated, with other folds and weights.'),
  confidence: z.number().min(0.5).max(0.9999).default(0.95).describe('The chance that all the intervals hold.'),
  variants: z.record(z.string(), changeSchema).default({}).describe('Each variant by name, with only what it changes.'),
  grid: gridSchema.optional().describe('Like a variant, with a list for each value. Every combination is a variant.'),
});

export type Change = z.output<typeof changeSchema>;
export type Grid = z.output<typeof gridSchema>;
export type CheckedStudy = z.output<typeof studySchema>;
export type Metric = CheckedStudy['metric'];

// The same for TypeScript, which can also tell which settings go with which model.

type Columns = string | number | readonly (string | number)[];

type SettingsOf<Name extends string> = Name extends ModelName
  ? { readonly [Key in keyof SettingsInput<Name>]?: SettingsInput<Name>[Key] | null }
  : Readonly<Record<string, Json>>;

type Lists<Values> = { readonly [Key in keyof Values]?: readonly Values[Key][] };

type DataSettings = Partial<DacGainSettings> | Partial<RfImpairmentSettings>;

interface DataChange {
  readonly ignore?: Columns;
  readonly share?: number;
  readonly logTargets?: boolean;
}

type OtherModel<Name extends string> = Name extends unknown ? { model: Name; settings?: SettingsOf<Name> } : never;

/** What one variant changes in a base whose model is `Base`. `Own` names the user's own models. */
export type Variant<Base extends string = 'mlp', Own extends string = never> = DataChange & {
  readonly dataSettings?: DataSettings;
} & ({ model?: undefined; settings?: SettingsOf<Base> } | OtherModel<ModelName | Own>);

interface StudyOf<Base extends string, Own extends string> extends DataChange {
  readonly version?: typeof STUDY_VERSION;
  readonly title?: string;
  /** A table, its path, `dac-gain` or `rf-impairments`. */
  readonly data: string | Table;
  readonly dataSettings?: DataSettings;
  readonly target?: Columns;
  readonly categorical?: Columns;
  readonly header?: boolean;
  readonly missing?: CheckedStudy['missing'];
  readonly group?: string | number;
  readonly time?: string | number;
  readonly groups?: Readonly<Record<string, Columns>>;
  readonly settings?: SettingsOf<Base>;
  readonly metric?: Metric;
  readonly folds?: number;
  readonly seeds?: number;
  readonly confidence?: number;
  readonly variants?: Readonly<Record<string, Variant<Base, Own>>>;
  readonly grid?: Lists<DataChange & { model: ModelName | Own }> & {
    readonly settings?: Lists<SettingsOf<Base>>;
    readonly dataSettings?: Lists<DataSettings>;
  };
}

/** A study, as its file has it. */
export type AblationStudy<Own extends string = never> =
  | (StudyOf<'mlp', Own> & { readonly model?: undefined })
  | { [Base in ModelName | Own]: StudyOf<Base, Own> & { readonly model: Base } }[ModelName | Own];
