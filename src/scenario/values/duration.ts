import { DAY, HOUR } from '../../game/time.ts';
import { ValueError } from '../read/problem.ts';

const UNITS: [name: RegExp, minutes: number][] = [
  [/^(m|mins?|minutes?)$/, 1],
  [/^(h|hrs?|hours?)$/, HOUR],
  [/^(d|days?)$/, DAY],
  [/^(w|wks?|weeks?)$/, 7 * DAY],
];

const LONGEST = 10_000 * DAY;

/** Reads `1h`, `1 hour`, `60 min`, `1h30`, `1.5h` or `7 days` as minutes. */
export function parseDuration(written: string | number): number {
  const text = String(written).normalize('NFKC').trim().toLowerCase();
  if (/^\d+(\.\d+)?$/.test(text)) {
    if (Number(text) === 0) return 0;
    throw new ValueError(`"${text}" has no unit. Write ${text}m for minutes, ${text}h for hours or ${text}d for days.`);
  }
  const unreadable = () =>
    new ValueError(`Cannot read "${text.slice(0, 60)}" as a length of time. Write 10m, 1h, 1h30 or 7d.`);
  if (text.length === 0 || text.length > 60) throw unreadable();

  const part = /(\d+(?:\.\d+)?|\.\d+)\s*([a-z]*)\.?(?:\s*,\s+|\s+and\s+|\s*)/y;
  let minutes = 0;
  let lastUnit = Number.POSITIVE_INFINITY;
  while (part.lastIndex < text.length) {
    const [, count, name = ''] = part.exec(text) ?? [];
    const unit = name === '' && lastUnit === HOUR ? 1 : UNITS.find(([spelling]) => spelling.test(name))?.[1];
    if (count === undefined || unit === undefined || unit >= lastUnit) throw unreadable();
    minutes += Number(count) * unit;
    lastUnit = unit;
  }
  if (Math.abs(minutes - Math.round(minutes)) > 1e-6)
    throw new ValueError(`"${text}" is not a whole number of minutes.`);
  if (minutes > LONGEST) throw new ValueError(`"${text}" is past the limit of 10,000 days.`);
  return Math.round(minutes);
}
