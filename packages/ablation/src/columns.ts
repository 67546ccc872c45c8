// How a study names many columns at once.
import { didYouMean, InputError, type Table } from '@radiograd/core';
import { columnFinder, fileOf, nameFinder, namesOf, quote } from '@radiograd/files/columns';
import { listed } from './plan.ts';
import type { CheckedStudy } from './study.ts';

/** Each `*` stands for any text. A regular expression with many of them could take for ever. */
function matches(name: string, pattern: string): boolean {
  const [first, ...parts] = pattern.toLowerCase().split('*');
  const last = parts.pop() as string;
  const text = name.toLowerCase();
  let at = first.length;
  for (const part of parts) {
    const found = text.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return text.startsWith(first) && text.endsWith(last) && at + last.length <= text.length;
}

export type ColumnResolver = (references: readonly string[]) => string[];

/** Gives the headers that a list of columns, groups, patterns and ranges stands for. A column's own header wins. */
export function columnResolver(table: Table, groups: CheckedStudy['groups']): ColumnResolver {
  const names = namesOf(table);
  const placeOfHeader = nameFinder(names);
  const groupNames = Object.keys(groups);
  const placeOfGroup = nameFinder(groupNames);
  const placeOf = columnFinder(names, fileOf(table));

  function columnsOf(reference: string): string[] {
    const place = placeOfHeader(reference);
    if (place >= 0) return [names[place]];
    if (reference.includes('*')) {
      const found = names.filter((name) => matches(name, reference));
      if (found.length === 0) throw new InputError(`No column of ${fileOf(table)} matches ${quote(reference)}.`);
      return found;
    }
    const ends = reference.split('..');
    if (ends.length !== 2) return [names[placeOf(reference)]];
    const [from, to] = ends.map(placeOf).sort((a, b) => a - b);
    return names.slice(from, to + 1);
  }

  const members = groupNames.map((group) => {
    const own = [...new Set(listed(groups[group]).flatMap(columnsOf))];
    const namesake = names[placeOfHeader(group)];
    if (namesake === undefined || (own.length === 1 && own[0] === namesake)) return own;
    throw new InputError(`The group ${quote(group)} has the name of a column. Rename the group.`);
  });

  function resolve(reference: string): string[] {
    const group = placeOfGroup(reference);
    if (group >= 0) return members[group];
    // A list may be typed with commas, as on the command line.
    if (reference.includes(',') && placeOfHeader(reference) < 0) {
      return reference.split(',').flatMap((part) => resolve(part.trim()));
    }
    try {
      return columnsOf(reference);
    } catch (error) {
      const hint = didYouMean(reference, groupNames);
      throw hint ? new InputError(`There is no column or group ${quote(reference)}.${hint}`) : error;
    }
  }
  return (references) => [...new Set([...new Set(references)].flatMap(resolve))];
}
