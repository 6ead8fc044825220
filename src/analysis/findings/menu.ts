import { sumBy } from 'es-toolkit/math';
import { listed, withArticle } from '../../game/names.ts';
import { type Arm, PARTY, type RestRow } from '../../run/results.ts';
import { around, claimOf, type RunFinding } from './claim.ts';
import { type Evidence, isOf, ranked } from './evidence.ts';
import { armName, roughInterval } from './phrases.ts';
import { roughly, sentences } from './wording.ts';

/** Shares of all picks. */
const NEARLY_ALWAYS = 0.9;
const HARDLY_EVER = 0.01;
const WEIGHT = 0.1;

/** Options on a rest's menu that are always or never picked. */
export function findMenuHabits(evidence: Evidence): RunFinding[] {
  const picks = evidence.results.rests.filter(({ outcome }) => outcome === 'picked');
  const found = evidence.arms.flatMap((arm) => {
    const own = picks.filter((row) => isOf(arm, row));
    const rests = [...new Set(own.map(({ rest }) => rest))];
    return rests.flatMap((rest) =>
      habitsIn(
        evidence,
        arm,
        rest,
        own.filter((row) => row.rest === rest),
      ),
    );
  });
  return ranked(found, ({ size }) => size).slice(0, 1);
}

function sharesOf(picks: RestRow[], character: string): { option: string; share: number }[] {
  const own = picks.filter((row) => row.character === character);
  const total = sumBy(own, ({ mean }) => mean);
  const shares = total > 0 ? own.map(({ detail, mean }) => ({ option: detail, share: mean / total })) : [];
  return ranked(shares, ({ share }) => share);
}

function habitsIn(evidence: Evidence, arm: Arm, rest: string, picks: RestRow[]): RunFinding[] {
  const { characters, results } = evidence;
  const [top, ...others] = sharesOf(picks, PARTY);
  if (!top || others.length === 0) return [];
  const options = (isMeant: (share: number) => boolean) =>
    others.filter(({ share }) => isMeant(share)).map(({ option }) => option);
  const never = options((share) => share === 0);
  const rare = options((share) => share > 0 && share < HARDLY_EVER);
  if (top.share < NEARLY_ALWAYS && never.length + rare.length === 0) return [];

  const taken = [top, ...others].filter(({ share }) => share >= HARDLY_EVER);
  const split = listed(taken.map(({ option, share }) => `${option} (${roughly(share)})`));
  const pick =
    top.share === 1
      ? `always ${top.option}`
      : top.share >= NEARLY_ALWAYS
        ? `nearly always ${top.option} (${roughly(top.share)})`
        : `split between ${split}`;
  const habits = characters.flatMap((character) => {
    const [favorite] = sharesOf(picks, character);
    return favorite && favorite.share >= NEARLY_ALWAYS
      ? [`${character} takes ${favorite.option} ${roughly(favorite.share)} of the time`]
      : [];
  });
  const text = sentences(
    `Under ${armName(arm)}, the pick in ${withArticle(rest)} is ${pick}.`,
    top.share < NEARLY_ALWAYS && habits.length > 0 && `${listed(habits.slice(0, 2))}.`,
    rare.length > 0 && `Hardly ever picked: ${listed(rare)}.`,
    never.length > 0 && `Never picked in this scenario: ${listed(never)}.`,
  );
  const measure = (there: Evidence, own: Arm) => {
    const rows = there.results.rests.filter((row) => isOf(own, row) && row.outcome === 'picked' && row.rest === rest);
    const share = sharesOf(rows, PARTY).find(({ option }) => option === top.option)?.share;
    return share === undefined ? undefined : around(share, 0);
  };
  const claim = claimOf(evidence, arm, { what: `the share of “${top.option}”`, unit: 'share', measure });
  return [
    {
      topic: 'The menu',
      text,
      claim,
      chart: 'menu',
      isAside: results.scenario.rules.length > 1,
      interval: roughInterval(top.share, results.trials),
      size: WEIGHT * top.share,
    },
  ];
}
