/** The WGSL that the WebGPU back end generates. It takes no GPU to write it. */
import { build } from '@radiograd/gpu/webgpu';
import type { Program } from '@radiograd/tensor';

/** Generated code has no indentation, since only a compiler reads it. */
function indented(code: string): string {
  let depth = 0;
  const lines = code.split('\n').filter((line) => line !== '');
  return lines
    .map((line) => {
      const indent = '  '.repeat(depth - Number(line.startsWith('}')));
      depth += line.split('{').length - line.split('}').length;
      return indent + line;
    })
    .join('\n');
}

/** For each kernel, the shader functions that it is in. */
export function wgslTexts(program: Program): string[] {
  const { kernels, shaders } = build(program);
  const functions = shaders.flatMap((shader) => shader.functions);
  // The back end may cut a kernel in two. Both parts keep its list of origins.
  return kernels.map(({ origins }) =>
    functions
      .filter(({ chain }) => chain.some((part) => part.origins === origins))
      .map(({ code }) => indented(code))
      .join('\n\n'),
  );
}
