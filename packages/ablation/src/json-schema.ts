// The published schema of a study file, for editors. A test keeps studies/study.schema.json equal to it.
import { modelNames, regressors } from '@radiograd/regressors';
import { z } from 'zod';
import { studySchema } from './study.ts';

type Schema = z.core.JSONSchema.JSONSchema;

/** Without the notes that only our own messages and the tuner read. */
function schemaOf(schema: z.ZodType): Schema {
  const { $schema: _, ...converted } = z.toJSONSchema(schema, {
    io: 'input',
    override({ jsonSchema }): void {
      delete jsonSchema.must;
      delete jsonSchema.search;
    },
  });
  return converted;
}

/** A model's settings, with null for those that can be unset or be an empty list. */
function settingsSchema(settings: z.ZodObject): Schema {
  const { properties = {}, ...rest } = schemaOf(settings);
  const orNull = Object.entries(properties as Record<string, Schema>).map(([key, setting]) => {
    const { description, ...field } = setting;
    const takesNull = field.default === undefined || field.type === 'array';
    return [key, takesNull ? { description, anyOf: [field, { type: 'null' }] } : setting];
  });
  return { ...rest, properties: Object.fromEntries(orNull) };
}

const when = (condition: object, consequence: object): Schema =>
  Object.fromEntries([
    ['if', condition],
    ['then', consequence],
  ]);

const names = (model: string): object => ({ properties: { model: { const: model } }, required: ['model'] });
const takesSettingsOf = (model: string): object => ({ properties: { settings: { $ref: `#/$defs/${model}` } } });
const eachVariant = (rule: object): object => ({ properties: { variants: { additionalProperties: rule } } });

export function studyJsonSchema(): Schema {
  const namesNoModel = { not: { required: ['model'] } };
  const rules = modelNames.flatMap((model) => [
    when(model === 'mlp' ? { anyOf: [names(model), namesNoModel] } : names(model), {
      allOf: [takesSettingsOf(model), eachVariant(when(namesNoModel, takesSettingsOf(model)))],
    }),
    eachVariant(when(names(model), takesSettingsOf(model))),
  ]);
  const named = { properties: { model: { enum: modelNames } } };
  return {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    title: 'A radiograd ablation study',
    ...schemaOf(studySchema),
    allOf: [named, eachVariant(named), ...rules] as Schema[],
    $defs: Object.fromEntries(modelNames.map((model) => [model, settingsSchema(regressors[model].settings)])),
  };
}
