// A study's result as a report: its claims first, then its tables, its assumptions and the record of the run.
import type { ReportDocument, Section } from './document.ts';
import type { Assumption, Claim, StudyResult } from './study.ts';

/** What a study does not know about its own run, such as the machine. */
export type RunFacts = Readonly<Record<string, string | number>>;

const MATCHED_NOTE = '† A constant was chosen to match this figure, so agreement proves nothing: see the assumptions.';

function spreadNotes(claims: readonly Claim[]): string[] {
  const meanings = new Set(claims.flatMap(({ spread }) => spread?.of ?? []));
  return [...meanings].map((meaning) => {
    const numbers = claims.flatMap(({ spread }, at) => (spread?.of === meaning ? at + 1 : []));
    return `± in ${numbers.length === 1 ? 'claim' : 'claims'} ${numbers.join(', ')}: ${meaning}.`;
  });
}

/** As the paper gives it, with no zeros added. One that we derived from its figures has four digits. */
function papersFigure(paper: Claim['paper']): string {
  return String(typeof paper === 'string' || Number.isInteger(paper) ? paper : Number(paper.toPrecision(4)));
}

function claimsSection(claims: readonly Claim[]): Section {
  const held = claims.filter(({ holds }) => holds).length;
  return {
    records: claims.map(({ claim, paper, ours, spread, holds }) => ({
      claim,
      paper,
      ours,
      spread: spread?.size ?? null,
      spreadOf: spread?.of ?? null,
      holds,
    })),
    shown: {
      title: `The paper's claims: ${held} of ${claims.length} ${held === 1 ? 'holds' : 'hold'} in this run`,
      columns: ['', 'Claim', 'Paper', 'Ours', 'Holds'].map((heading) => ({ heading })),
      rows: claims.map(({ claim, paper, ours, spread, holds }, at) => [
        at + 1,
        claim,
        papersFigure(paper),
        spread ? { value: ours, spread: spread.size } : ours,
        holds,
      ]),
      notes: [...spreadNotes(claims), ...(claims.some(({ claim }) => claim.endsWith('†')) ? [MATCHED_NOTE] : [])],
    },
  };
}

function assumptionsSection(assumptions: readonly Assumption[]): Section {
  const isAnyMatched = assumptions.some(({ chosenToMatch }) => chosenToMatch);
  return {
    records: assumptions.map(({ subject, choice, chosenToMatch = null }) => ({ subject, choice, chosenToMatch })),
    shown: {
      title: 'What we had to assume',
      columns: [
        { heading: 'Subject' },
        { heading: 'Our choice' },
        ...(isAnyMatched ? [{ heading: 'Chosen to match' }] : []),
      ],
      rows: assumptions.map(({ subject, choice, chosenToMatch = '' }) => [
        subject,
        choice,
        ...(isAnyMatched ? [chosenToMatch] : []),
      ]),
      notes: isAnyMatched
        ? ["Where a choice was made to match the paper's figure, agreement with that figure proves nothing."]
        : [],
    },
  };
}

export function runSection(facts: RunFacts): Section {
  return {
    records: [facts],
    shown: {
      title: 'This run',
      columns: [{ heading: 'Setting' }, { heading: 'Value' }],
      rows: Object.entries(facts).map(([name, value]) => [name, String(value)]),
    },
  };
}

export function studyDocument(result: StudyResult, facts: RunFacts): ReportDocument {
  const { title, size, settings, tables, claims, assumptions } = result;
  return {
    title,
    introduction: [
      'A reproduction of this paper by radiograd. Our numbers are all computed by the run described at the end.',
      size,
    ],
    sections: {
      ...(claims.length > 0 && { claims: claimsSection(claims) }),
      ...tables,
      ...(assumptions.length > 0 && { assumptions: assumptionsSection(assumptions) }),
      run: runSection({ ...settings, ...facts }),
    },
  };
}
