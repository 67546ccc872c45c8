export { drawDot, drawSvg } from './draw.ts';
export { type Box, type Layout, layOut } from './layout.ts';
export { type GraphNode, graphOf } from './nodes.ts';
