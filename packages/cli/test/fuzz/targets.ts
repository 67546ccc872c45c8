// Each target takes a random stream, writes a damaged file in the current folder, and uses it as a user would.
export { cacheEntries } from './cache.ts';
export { baselines, groups, networks } from './models.ts';
export { recordings } from './recordings.ts';
export { studies } from './studies.ts';
export { arrays, parquet, plans, textTables } from './tables.ts';
