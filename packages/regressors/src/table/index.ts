export { encodeRows, levelPlaces, targetRows } from './encode-rows.ts';
export { type ColumnEncoding, type Encoding, featureGroups, featureNames, fitEncoding } from './encoding.ts';
export { loadModel, saveModel } from './model-file.ts';
export { type ColumnChoice, type MissingRule, type Selection, selectColumns } from './selection.ts';
export * from './table-model.ts';
