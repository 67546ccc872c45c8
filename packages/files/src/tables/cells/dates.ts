// Not Date.parse: it guesses, and its answers depend on the engine and the machine's time zone.

export const MS_PER_DAY = 86_400_000;

/** A text's value in days since 1970-01-01 UTC under each order; NaN where that order gives no date. */
export interface DateReadings {
  readonly dayFirst: number;
  readonly monthFirst: number;
}

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const TIME = String.raw`(?:(?:T|,? +)(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d(?:[.,]\d+)?))? ?(?<half>[ap]m)? ?(?:Z|UTC|GMT|(?<zoneSign>[+-])(?<zoneHours>\d\d):?(?<zoneMinutes>\d\d)?)?)?`;
const FORMS = [
  String.raw`(?<year>\d{4})(?<mark>[-/.])(?<month>\d\d?)\k<mark>(?<day>\d\d?)`,
  String.raw`(?<year>(?:19|20)\d\d)-(?<month>\d\d)`,
  String.raw`(?<either>\d\d?)(?<mark>[-/])(?<or>\d\d?)\k<mark>(?<year>\d{4}|\d\d)`,
  // Points mean day first everywhere. A short year needs padded fields, since 1.2.10 is a version.
  String.raw`(?=\d\d\.\d\d\.|.{3,5}\.\d{4})(?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>\d{4}|\d\d)`,
  String.raw`(?<day>\d\d?)[- ]?(?<monthName>[a-z]{3,9})[-, ]{0,2}(?<year>\d{4}|\d\d)`,
  String.raw`(?<monthName>[a-z]{3,9})\.? (?<day>\d\d?),? (?<year>\d{4})`,
].map((form) => new RegExp(`^${form}${TIME}$`, 'i'));

/** Undefined if the text is no date in either order. A time without a zone is taken as UTC. */
export function readDate(text: string): DateReadings | undefined {
  for (const form of FORMS) {
    const parts = form.exec(text)?.groups;
    if (!parts) continue;
    const name = parts.monthName?.toLowerCase();
    const month = name ? MONTHS.findIndex((full) => full.startsWith(name)) + 1 : Number(parts.month ?? parts.or);
    const day = Number(parts.day ?? parts.either ?? 1);
    const dayFirst = daysOf(parts, month, day);
    const monthFirst = parts.either ? daysOf(parts, day, month) : dayFirst;
    return Number.isNaN(dayFirst) && Number.isNaN(monthFirst) ? undefined : { dayFirst, monthFirst };
  }
  return undefined;
}

function daysOf(parts: Readonly<Record<string, string | undefined>>, month: number, day: number): number {
  const field = (name: string): number => Number(parts[name]?.replace(',', '.') ?? 0);
  // Two-digit years run from 1969 to 2068, as in POSIX.
  const century = parts.year?.length === 2 ? (field('year') < 69 ? 2000 : 1900) : 0;
  const midnight = new Date(Date.UTC(century + field('year'), month - 1, day));
  if (midnight.getUTCMonth() !== month - 1 || field('hour') > 24 || field('minute') > 59 || field('second') >= 61)
    return NaN;

  const hour = parts.half ? (field('hour') % 12) + (parts.half.toLowerCase() === 'pm' ? 12 : 0) : field('hour');
  const zoneMinutes = (parts.zoneSign === '-' ? -1 : 1) * (field('zoneHours') * 60 + field('zoneMinutes'));
  const seconds = (hour * 60 + field('minute') - zoneMinutes) * 60 + field('second');
  return (midnight.getTime() + seconds * 1000) / MS_PER_DAY;
}
