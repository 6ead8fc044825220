import { type Arm, PARTY } from '../../run/results.ts';
import { around, gapClaimOf, type RunFinding } from './claim.ts';
import { type Evidence, isOf, ranked } from './evidence.ts';
import { armName, roughInterval } from './phrases.ts';
import { roughly } from './wording.ts';

const MATTERS = 0.03;
const WEIGHT = 3;

/** The ledgers keep no spread, so this is the most that luck could do to a share of single trials. */
const luckIn = ({ results }: Evidence) => 1 / Math.sqrt(results.trials);

const shiftOf = (name: string) => (evidence: Evidence, arm: Arm) => {
  const [[share], [was]] = [sharesUnder(evidence, arm, [name]), sharesUnder(evidence, evidence.baseline, [name])];
  return share === undefined || was === undefined ? undefined : around(share - was, luckIn(evidence));
};

/** Whose share of the party's damage the rules change most. */
export function findSpotlight(evidence: Evidence): RunFinding[] {
  const { baseline, characters, results } = evidence;
  const before = sharesUnder(evidence, baseline);
  const least = Math.max(MATTERS, luckIn(evidence));
  const shifts = evidence.rivals.flatMap((arm) =>
    sharesUnder(evidence, arm).map((share, at) => ({ arm, name: characters[at], share, was: before[at] ?? share })),
  );
  const [widest] = ranked(shifts, ({ share, was }) => Math.abs(share - was));
  if (!widest || Math.abs(widest.share - widest.was) < least) return [];

  const { arm, name, share, was } = widest;
  const sameArm = shifts.filter((shift) => shift.arm === arm && shift !== widest);
  const [opposite] = ranked(sameArm, (shift) => Math.sign(was - share) * (shift.share - shift.was));
  const beside = opposite
    ? ` ${opposite.name}’s share goes from ${roughly(opposite.was)} to ${roughly(opposite.share)}.`
    : '';
  const gist = `${name} deals ${roughly(share)} of the party’s damage, against ${roughly(was)}`;
  return [
    {
      topic: 'Who carries the fights',
      gist,
      claim: gapClaimOf(evidence, arm, shiftOf(name ?? '')),
      chart: 'damage-dealt',
      text: `Under ${armName(arm)}, ${gist} under ${armName(baseline)}.${beside}`,
      interval: roughInterval(share, results.trials),
      size: Math.min(1, WEIGHT * Math.abs(share - was)),
    },
  ];
}

function sharesUnder(evidence: Evidence, arm: Arm, characters = evidence.characters): number[] {
  const { results } = evidence;
  const dealt = new Map<string, number>();
  const dealtBy = (name: string) => dealt.get(name) ?? 0;
  for (const row of results.contributions) {
    if (isOf(arm, row)) dealt.set(row.character, dealtBy(row.character) + row.damage_dealt);
  }
  const total = dealtBy(PARTY);
  return total > 0 ? characters.map((name) => dealtBy(name) / total) : [];
}
