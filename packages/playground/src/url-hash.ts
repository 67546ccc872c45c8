/** The page's address ends in `#view?name=value&...`. A static host never sees that part. */

/** Safari throws if the address changes too often, as a dragged slider would make it. */
const WRITE_DELAY_MS = 120;

const lastHashes = new Map<string, string>();
let pendingWrite: ReturnType<typeof setTimeout> | undefined;

export function readHash(): { view: string; parameters: URLSearchParams } {
  const [view, ...query] = location.hash.slice(1).split('?');
  return { view, parameters: new URLSearchParams(query.join('?')) };
}

/** Soon replaces the open view's parameters, and adds nothing to the history. */
export function writeHash(parameters: URLSearchParams): void {
  const { view } = readHash();
  const query = parameters.toString().replaceAll('%2C', ',');
  const [before, hash] = [location.hash, query ? `#${view}?${query}` : `#${view}`];
  lastHashes.set(view, hash);
  clearTimeout(pendingWrite);
  pendingWrite = setTimeout(() => location.hash === before && history.replaceState(null, '', hash), WRITE_DELAY_MS);
}

/** A view's tab leads back to the settings that it was left with. */
export const lastHashOf = (view: string): string => lastHashes.get(view) ?? `#${view}`;
