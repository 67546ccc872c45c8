import { renderTerminal } from '@radiograd/report';
import { measureSpeed, speedTable } from '@radiograd/speed';
import type { CommonFlags } from '../flags.ts';
import type { Invocation, Report } from '../invocation.ts';
import { contextOf } from '../resources.ts';

interface Flags extends CommonFlags {
  readonly only?: readonly string[];
  readonly peers?: boolean;
}

export async function run(_: [], flags: Flags, invocation: Invocation): Promise<Report> {
  const context = { ...contextOf(flags, invocation), peers: flags.peers ?? false, note: invocation.note };
  const cases = await measureSpeed(flags.only, context);
  const device = await context.backend.open?.();
  const where = device ? [`The ${flags.backend} back end runs on ${device.description}.\n`] : [];
  return { json: { cases, device }, text: [renderTerminal(speedTable(cases)), ...where] };
}
