import { type Code, flatten, list, sized, text, unsigned } from './encoding.ts';
import { VALUE_TYPES, type WasmFunction } from './function.ts';

export const MAX_PAGES = 65_536;

const HEADER = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const SECTIONS = { type: 1, import: 2, function: 3, export: 7, code: 10 };

const section = (name: keyof typeof SECTIONS, items: readonly Code[]): Code => [SECTIONS[name], sized(list(items))];

/**
 * A module that imports its memory as `env.memory` and exports every function by name. A function calls
 * another by its place in the list.
 */
export function assemble(functions: readonly WasmFunction[], { shared }: { shared: boolean }): Uint8Array<ArrayBuffer> {
  const types = functions.map(({ parameters }) => [0x60, list(parameters.map((type) => VALUE_TYPES[type])), list([])]);
  const memory = [text('env'), text('memory'), 0x02, shared ? 0x03 : 0x01, unsigned(1), unsigned(MAX_PAGES)];
  const typeIndices = functions.map((_, index) => unsigned(index));
  const exports = functions.map(({ name }, index) => [text(name), 0x00, unsigned(index)]);
  const bodies = functions.map(({ code }) => sized(code));
  return new Uint8Array(
    flatten([
      HEADER,
      section('type', types),
      section('import', [memory]),
      section('function', typeIndices),
      section('export', exports),
      section('code', bodies),
    ]),
  );
}
