export { compileModule } from '#platform';
export * from './assembler/index.ts';
export { detectFeatures, type Features } from './features.ts';
