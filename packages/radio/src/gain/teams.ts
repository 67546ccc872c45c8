// Carriers whose locked dials move together, as on one symbol clock, are always in the same cells. They count as one,
// so a grid of a thousand channels costs about as much as one channel.
import { type Characteristic, characteristicOfSum } from './characteristic.ts';
import type { Dial, Starts } from './dials.ts';
import type { Source } from './plan.ts';
import { ANY_CELL, cellAt } from './waveform.ts';
import type { Workspace } from './workspace.ts';

/** With those of its dials that are locked. */
export interface Carrier {
  readonly source: Source;
  timing?: Dial;
  phase?: Dial;
}

/** A locked dial's position at time 0, and its cycles per sample. */
interface Motion {
  readonly start: number;
  readonly step: number;
}

export interface Team {
  readonly timing: Motion | undefined;
  readonly phase: Motion | undefined;
  readonly characteristic: Characteristic;
}

const isSame = (a: Motion | undefined, b: Motion | undefined): boolean => a?.step === b?.step && a?.start === b?.start;

/** `characteristics` has one for each carrier. */
export function teamsOf(
  carriers: readonly Carrier[],
  characteristics: readonly Characteristic[],
  starts: Starts,
  space: Workspace,
): Team[] {
  const motionOf = (dial: Dial | undefined): Motion | undefined =>
    dial && { start: starts.get(dial) as number, step: dial.step };
  const groups: (Omit<Team, 'characteristic'> & { members: Characteristic[] })[] = [];
  for (const [at, carrier] of carriers.entries()) {
    const [timing, phase] = [motionOf(carrier.timing), motionOf(carrier.phase)];
    const group = groups.find((each) => isSame(each.timing, timing) && isSame(each.phase, phase));
    if (group) group.members.push(characteristics[at]);
    else groups.push({ timing, phase, members: [characteristics[at]] });
  }
  return groups.map(({ timing, phase, members }) => ({
    timing,
    phase,
    characteristic: characteristicOfSum(members, space),
  }));
}

const cellOf = (motion: Motion | undefined, time: number): number =>
  motion ? cellAt(motion.start + motion.step * time) : ANY_CELL;

/** Writes the address of the team's characteristic function at each time, `stride` places apart. */
export function listSeries(
  team: Team,
  times: Float64Array,
  addresses: Int32Array,
  first: number,
  stride: number,
): void {
  const { timing, phase, characteristic } = team;
  for (let at = 0; at < times.length; at++) {
    addresses[first + at * stride] = characteristic(cellOf(timing, times[at]), cellOf(phase, times[at]));
  }
}
