/** Looking inside a step. Its code, with the disassembler and the graph layout, loads on first use. */
import type * as inspect from '@radiograd/inspect';

export type { InspectedKernel, InspectedOp, Inspection } from '@radiograd/inspect';

const load = (): Promise<typeof inspect> => import('@radiograd/inspect');

export const inspectFunction: typeof inspect.inspectFunction = async (...args) =>
  (await load()).inspectFunction(...args);
export const inspectStep: typeof inspect.inspectStep = async (...args) => (await load()).inspectStep(...args);
export const inspectMlp: typeof inspect.inspectMlp = async (...args) => (await load()).inspectMlp(...args);
export const inspectModel: typeof inspect.inspectModel = async (...args) => (await load()).inspectModel(...args);

/** An inspected step's graph, as SVG or in Graphviz's language. `marked` are the numbers of ops to pick out. */
export async function drawStep(
  inspection: inspect.Inspection,
  { format = 'svg', marked }: { readonly format?: 'svg' | 'dot'; readonly marked?: readonly number[] } = {},
): Promise<string> {
  const { drawDot, drawSvg } = await import('@radiograd/inspect/graph');
  return (format === 'dot' ? drawDot : drawSvg)(inspection, marked);
}
