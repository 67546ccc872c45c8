/** The RF impairment paper's frame, link and estimators. The posterior mean, which is slow to load, is apart. */
export * from './channel.ts';
export * from './complex.ts';
export * from './estimators.ts';
export * from './filters.ts';
export * from './impairments.ts';
export * from './least-squares.ts';
export * from './link.ts';
export * from './symbols.ts';
