import { renderTerminal } from '@radiograd/report';
import { measureSpeed, speedTable } from '@radiograd/speed';
import type { CommonFlags } from '../flags.ts';
import { contextOf } from '../resources.ts';
import type { Report, Session } from '../session.ts';

interface Flags extends CommonFlags {
  readonly only?: readonly string[];
  readonly peers?: boolean;
}

export async function run(_: [], flags: Flags, session: Session): Promise<Report> {
  const context = { ...contextOf(flags, session), peers: flags.peers ?? false, note: session.note };
  const cases = await measureSpeed(flags.only, context);
  return { json: { cases }, text: [renderTerminal(speedTable(cases))] };
}
