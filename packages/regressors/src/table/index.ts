export {
  type ColumnEncoding,
  type Encoding,
  encodeRows,
  featureGroups,
  featureNames,
  fitEncoding,
  targetRows,
} from './encoding.ts';
export { loadModel, saveModel } from './model-file.ts';
export { type ColumnChoice, type MissingRule, type Selection, selectColumns } from './selection.ts';
export * from './table-model.ts';
