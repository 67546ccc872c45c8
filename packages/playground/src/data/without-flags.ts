/** A clause such as ", or leave the column out with --ignore" or " (--categorical keeps it)". */
const FLAG_ADVICE = /, (or leave the column out with|use) --[a-z]+[a-z ]*| \(--[a-z]+ keeps it\)/g;

/** The table reader's advice names flags of the command line, which the page does not have. */
export const withoutFlags = (message: string): string => message.replace(FLAG_ADVICE, '');
