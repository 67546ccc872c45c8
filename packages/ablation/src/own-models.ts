// A user's own models, which the library takes beside a study.
import { InputError } from '@radiograd/core';
import { loadOwnModel, type SettingValues } from '@radiograd/experiment';
import { quote } from '@radiograd/files/columns';
import { z } from 'zod';

export interface OwnModelSource {
  /** A module that exports `fit` and `predict`, as `OwnModel` describes. */
  readonly module: URL;
  /** Its trials are cached only if this is given. Change it whenever the model's code changes. */
  readonly version?: string;
}

export type OwnModels = Readonly<Record<string, OwnModelSource>>;

/** A process loads each URL once. Without the version in it, old code would go into the cache as the new version. */
export function moduleUrl({ module, version }: OwnModelSource): string {
  return version === undefined ? String(module) : `${module}#${encodeURIComponent(version)}`;
}

export async function checkOwnModel(name: string, source: OwnModelSource): Promise<void> {
  if (!URL.canParse(String(source.module))) {
    throw new InputError(
      `The model ${quote(name)} needs its module's URL, as in { module: new URL('./model.mjs', import.meta.url) }.`,
    );
  }
  await loadOwnModel(moduleUrl(source));
}

/** Trials are told apart by their JSON, so the keys get one order, and whatever JSON would lose is refused. */
export function ownSettings(given: Readonly<Record<string, unknown>>): SettingValues {
  const keys = Object.keys(given)
    .filter((key) => given[key] !== null && given[key] !== undefined)
    .sort();
  const lost = keys.find((key) => !z.json().safeParse(given[key]).success);
  if (lost !== undefined) {
    throw new InputError(
      `The setting ${quote(lost)} is not JSON. Give a function or an infinity a name, which the model's module looks up.`,
    );
  }
  return Object.fromEntries(keys.map((key) => [key, given[key]])) as SettingValues;
}
