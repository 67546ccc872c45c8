/** What every back end must get right. It imports nothing from Node or a test runner, so a page can run it too. */
import { numberChecks } from './numbers.ts';
import { programChecks } from './programs.ts';
import { stateChecks } from './state.ts';

/** A CPU compiles a program in milliseconds, and is held to IEEE 754 throughout. */
export const ON_CPU = { firstSeed: 0, programs: 100, everySize: true, functionError: 4e-7, isIeee: true };

/**
 * A software adapter takes seconds to compile one. Shading languages promise fewer digits of exp and log, and
 * may flush the smallest numbers to 0.
 */
export const ON_GPU = { firstSeed: 0, programs: 6, everySize: false, functionError: 3e-5, isIeee: false };

/** The checks, as pairs of a name and a function that throws if the back end is wrong. */
export function conformanceChecks(backend, demands) {
  return [programChecks, numberChecks, stateChecks].flatMap((checksOf) => Object.entries(checksOf(backend, demands)));
}

export { checkAgainstOracle, noise } from './compare.ts';
export { trainingRun } from './state.ts';
