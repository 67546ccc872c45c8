/** Disassembles a compiled module into WebAssembly's text format. */
import { BinaryReader, DefaultNameResolver, WasmDisassembler } from 'wasmparser';

const KERNEL_PARAMETERS = ['firstPanel', 'endPanel', 'firstRow', 'endRow', 'scratch'];

/** An instruction that leaves a value on the stack. What uses the value goes on the same line. */
const UNFINISHED_STATEMENT = /(?<=^ +)((?:local\.get|select|[ifv]\d\w*\.(?!store)).*)\n +/gm;

/** The text of each kernel, with the routines that it calls. A module holds its routines first. */
export function wasmTexts(bytes: Uint8Array, kernels: number): string[] {
  const reader = new BinaryReader();
  const buffer = bytes.slice().buffer;
  reader.setData(buffer, 0, bytes.length);
  const routines = WebAssembly.Module.exports(new WebAssembly.Module(buffer)).length - kernels;

  const disassembler = new WasmDisassembler();
  disassembler.nameResolver = Object.assign(new DefaultNameResolver(), {
    getFunctionName: (index: number): string =>
      index < routines ? `$routine${index + 1}` : `$kernel${index - routines + 1}`,
    getVariableName: (owner: number, index: number): string =>
      `$${(owner >= routines && KERNEL_PARAMETERS[index]) || `t${index}`}`,
  });
  const text = disassembler
    .disassemble(reader)
    // The library spells these as an early draft of SIMD did, and declares all locals on one line.
    .replace(/v(\d+)x\d+\.load_splat/g, 'v128.load$1_splat')
    .replace(/((?:\(local \S+ \w+\) ){4})/g, (four) => `${four.trimEnd()}\n    `)
    .replace(UNFINISHED_STATEMENT, '$1  ');

  const functions = [...text.matchAll(/^ {2}\(func .*?^ {2}\)$/gms)].map(([lines]) => lines.replace(/^ {2}/gm, ''));
  return functions.slice(routines).map((own) => {
    const called = new Set([...own.matchAll(/call \$routine(\d+)/g)].map(([, number]) => functions[+number - 1]));
    return [own, ...called].join('\n\n');
  });
}
