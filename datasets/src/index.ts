export * from './dac-gain/cached.ts';
export * from './dac-gain/generate.ts';
export * from './dac-gain/settings.ts';
