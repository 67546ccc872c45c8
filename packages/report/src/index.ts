export type { ReportDocument, Section, TableRecord } from './document.ts';
export * from './figure.ts';
export { printable } from './printable.ts';
export * from './record-table.ts';
export { type Cell, formatCell, type ResultColumn, type ResultTable } from './result-table.ts';
export type * from './study.ts';
export { type RunFacts, runSection, studyDocument } from './study-document.ts';
export { renderTerminal, renderTerminalDocument } from './terminal.ts';
