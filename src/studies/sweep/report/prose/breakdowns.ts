import type { Finding } from '../../../../analysis/findings/finding.ts';
import { counted, percent } from '../../../../analysis/findings/wording.ts';
import { listed } from '../../../../game/names.ts';
import { describeCell } from '../../../question/vary.ts';
import { NOTICEABLE } from '../../../report/wording.ts';
import type { Breakdown } from '../../subjects.ts';
import type { Sweep } from '../../sweep.ts';
import { along, groupsOf, highest, nameIn, type Point, pointsOfBreakdown, spreadOf, touched } from '../points.ts';

/** An option that is picked this often is one that players weigh. */
const REAL_CHOICE = 0.1;
const MOST_CELLS_TOLD = 6;
const MOST_CHARACTERS_TOLD = 4;

const byPart = (points: Point[]) => [...groupsOf(points, ({ part }) => `${part}`)];
const byCell = (points: Point[]) => [...groupsOf(points, ({ values }) => describeCell(values))];

const isVaried = (points: Point[]) => byPart(points).some(([, shares]) => spreadOf(shares) > 0);

export function breakdownFindings(sweep: Sweep, subject: Breakdown): Finding[] {
  const arms = [...groupsOf(pointsOfBreakdown(sweep, subject), ({ arm }) => nameIn(sweep, arm))];
  const told = touched(arms, ([, points]) => isVaried(points));
  if (subject !== 'picks') return told.flatMap(([arm, points]) => damageFindings(arm, points, sweep));
  return [...told.map(([arm, points]) => pickFinding(arm, points)), ...unpickedFindings(told)];
}

export function howRealAChoice(points: Point[]): string {
  const cells = byCell(points);
  const real = cells.filter(([, options]) => options.filter(({ mean }) => mean >= REAL_CHOICE).length > 1).length;
  const where = real === cells.length ? 'every case' : real === 0 ? 'no case' : `${real} of ${cells.length} cases`;
  return `more than one option gets a tenth of the picks in ${where}`;
}

function pickFinding(arm: string, points: Point[]): Finding {
  const cells = byCell(points).map(([cell, options]) => {
    const ranked = options.toSorted((a, b) => b.mean - a.mean);
    const weighed = ranked.filter(({ mean }, at) => at === 0 || mean >= REAL_CHOICE);
    const text = `${isVaried(points) ? `at ${cell}, ` : ''}${listed(weighed.map(({ part, mean }) => `${part} (${percent(mean)})`))}`;
    return { text, top: ranked[0]?.mean ?? 0 };
  });
  const ends = [highest(cells, ({ top }) => -top), highest(cells, ({ top }) => top)];
  const told = [...new Set((cells.length <= MOST_CELLS_TOLD ? cells : ends).map(({ text }) => text))];
  return {
    topic: 'Is it a real choice?',
    text: `Under ${arm} ${howRealAChoice(points)}. The usual picks are: ${told.join('; ')}.`,
    size: 1,
  };
}

/** Arms that leave the same options alone are told of together. */
function unpickedFindings(arms: readonly [string, Point[]][]): Finding[] {
  const unpicked = arms.map(([arm, points]) => {
    const options = byPart(points);
    const dead = options.filter(([, shares]) => shares.every(({ mean }) => mean < NOTICEABLE)).map(([part]) => part);
    return { arm, dead, size: dead.length / options.length };
  });
  return [...groupsOf(unpicked, ({ dead }) => dead.join()).values()].flatMap((alike) => {
    const { dead = [], size = 0 } = alike[0] ?? {};
    const [get, them] = dead.length > 1 ? ['get', 'them'] : ['gets', 'it'];
    const text = `Under ${listed(alike.map(({ arm }) => arm))}, ${listed(dead)} never ${get} as much as 1% of the picks. The scenario may give no cause for ${them}.`;
    return dead.length > 0 ? { topic: 'Options left on the table', text, size } : [];
  });
}

const shareOf = (name: string, shares: Point[]) => shares.find(({ part }) => part === name)?.mean ?? 0;

/** The first two of the party if they trade places or their gap moves much, and otherwise the two between whom the lead swings most. */
function rivalsIn(points: Point[]): [string, string] | undefined {
  const names = byPart(points).map(([name]) => name);
  const cells = byCell(points).map(([, shares]) => shares);
  const pairs = names.flatMap((first, at) =>
    names.slice(at + 1).map((second) => {
      const leads = cells.map((shares) => shareOf(first, shares) - shareOf(second, shares));
      const [most, least] = [highest(leads, (lead) => lead), highest(leads, (lead) => -lead)];
      return { names: [first, second] as [string, string], swing: most - least, trades: most > 0 && least < 0 };
    }),
  );
  const [first] = pairs;
  if (!first) return undefined;
  const widest = highest(pairs, ({ swing }) => swing);
  return (first.trades || 2 * first.swing >= widest.swing ? first : widest).names;
}

export function damageFindings(arm: string, points: Point[], { axes }: Sweep): Finding[] {
  const rivals = rivalsIn(points);
  if (!rivals) return [];
  const [first, second] = rivals;
  const leads = byCell(points).map(([cell, shares]) => {
    const [ours, theirs] = [shareOf(first, shares), shareOf(second, shares)];
    return { lead: ours - theirs, cell, shares: `${percent(ours)} against ${percent(theirs)}` };
  });
  const [best, worst] = [highest(leads, ({ lead }) => lead), highest(leads, ({ lead }) => -lead)];
  const ahead = leads.filter(({ lead }) => lead > 0).length;
  const rivalry = {
    topic: `${first} against ${second}`,
    text: `Under ${arm} ${first} deals more damage than ${second} in ${ahead === leads.length ? 'every case' : `${ahead || 'none'} of ${counted(leads.length, 'case')}`}. ${first} does best at ${best.cell}, with ${best.shares}, and worst at ${worst.cell}, with ${worst.shares}.`,
  };
  const moves = axes.flatMap((axis) => {
    const cells = byCell(along(points, [axis])).map(([, shares]) => shares);
    const courses = byPart(points)
      .map(([name]) => ({ name, from: shareOf(name, cells[0] ?? []), to: shareOf(name, cells.at(-1) ?? []) }))
      .map((course) => ({ ...course, size: Math.abs(course.to - course.from) }))
      .filter(({ size }) => size >= 2 * NOTICEABLE)
      .sort((a, b) => b.size - a.size)
      .slice(0, MOST_CHARACTERS_TOLD);
    const phrases = courses.map(
      ({ name, from, to }, at) =>
        `${name}'s${at === 0 ? ' share of the damage goes' : ''} from ${percent(from)} to ${percent(to)}`,
    );
    return courses.slice(0, 1).map(({ size }) => ({
      topic: `Share of the damage, by ${axis.name}`,
      text: `From ${axis.name} = ${axis.values[0]} to ${axis.values.at(-1)} under ${arm}, ${axes.length > 1 ? 'on average ' : ''}${listed(phrases)}.`,
      size,
    }));
  });
  return [{ ...rivalry, size: Math.max(best.lead - worst.lead, ...moves.map(({ size }) => size)) }, ...moves];
}
