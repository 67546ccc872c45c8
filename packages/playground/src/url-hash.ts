/** The page's address ends in `#view?name=value&...`. A static host never sees that part. */
import { VIEWS } from './views/index.ts';

const lastHashes = new Map<string, string>();

export function readHash(): { view: string; parameters: URLSearchParams } {
  const [view, ...query] = location.hash.slice(1).split('?');
  return { view, parameters: new URLSearchParams(query.join('?')) };
}

/** Replaces the open view's parameters, and adds nothing to the history. */
export function writeHash(parameters: URLSearchParams): void {
  const { name } = VIEWS.find(({ name }) => name === readHash().view) ?? VIEWS[0];
  const query = parameters.toString().replaceAll('%2C', ',');
  const hash = query ? `#${name}?${query}` : `#${name}`;
  lastHashes.set(name, hash);
  history.replaceState(null, '', hash);
}

/** A view's tab leads back to the settings that it was left with. */
export const lastHashOf = (view: string): string => lastHashes.get(view) ?? `#${view}`;
