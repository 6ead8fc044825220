import { type Arm, type Metric, PARTY } from '../../run/results.ts';
import { claimOf, gapClaimOf, gapOf, levelOf, type RunFinding } from './claim.ts';
import { type Evidence, ranked } from './evidence.ts';
import { finishes, whyUnfinished } from './expedition/finishing.ts';
import { anyoneIn, armName, armNames, gapInterval, isClear, shareInterval } from './phrases.ts';
import { counted, figure, roughly, sentences } from './wording.ts';

interface Risk {
  readonly metric: string;
  readonly topic: string;
  readonly chart: string;
  readonly happens: (who: string, evidence: Evidence) => string;
  /** The chance when all goes well. */
  readonly ideal: 0 | 1;
  /** The least gap, and the least distance from the ideal, that are worth a word. */
  readonly gap: number;
  readonly level: number;
  /** A point of this against a point of a pool. */
  readonly weight: number;
  readonly detail: (evidence: Evidence, arm: Arm) => string;
}

const ENOUGH_DEATHS = 30;

const DEATH: Risk = {
  metric: 'ever_died',
  topic: 'Deaths',
  chart: 'died',
  happens: (who) => `${who} dies`,
  ideal: 0,
  gap: 0.005,
  level: 0.01,
  weight: 3,
  detail: (evidence, arm) =>
    sentences(wholePartyLost(evidence, arm) || likeliest(evidence, arm, 'ever_died'), deadliestDay(evidence, arm)),
};

const EVERY_FIGHT: Risk = {
  metric: 'adventure_finished',
  topic: 'Winning every fight',
  chart: 'fights',
  happens: () => 'the party wins every fight',
  ideal: 1,
  gap: 0.02,
  level: 0.05,
  weight: 1.5,
  detail: fightsWon,
};

const IN_TIME: Risk = {
  ...EVERY_FIGHT,
  topic: 'Finishing in time',
  chart: 'days-taken',
  happens: (_who, evidence) => `the party ${finishes(evidence)}`,
  detail: whyUnfinished,
};

const DROPPING: Risk = {
  metric: 'ever_down',
  topic: 'Close calls',
  chart: 'dropped',
  happens: (who) => `${who} drops to 0 hit points`,
  ideal: 0,
  gap: 0.02,
  level: 0.1,
  weight: 1,
  detail: (evidence, arm) => likeliest(evidence, arm, 'ever_down'),
};

export const RISKS = [DEATH, EVERY_FIGHT, DROPPING];

/** The chances of death, of dropping and of not finishing, where the rules change them or they are high under all. */
export function findRisks(evidence: Evidence): RunFinding[] {
  return findingsOn(evidence, evidence.hasExpeditions ? [DROPPING] : RISKS);
}

/** The chances that lead an expedition's findings. */
export function findStakes(evidence: Evidence): RunFinding[] {
  const late = findingsOn(evidence, [IN_TIME]);
  // That has told how often the whole party is lost.
  const detail: Risk['detail'] = (_, arm) => likeliest(evidence, arm, 'ever_died');
  return [...late, ...findingsOn(evidence, [late.length > 0 ? { ...DEATH, detail } : DEATH])];
}

function findingsOn(evidence: Evidence, risks: Risk[]): RunFinding[] {
  return risks.flatMap((risk) => {
    const metric = evidence.metric(PARTY, risk.metric);
    if (!metric) return [];
    return changedRisk(evidence, risk, metric) ?? steadyRisk(evidence, risk, metric) ?? [];
  });
}

function statement(evidence: Evidence, risk: Risk, chance: string): string {
  return `${risk.happens(anyoneIn(evidence), evidence)} in ${chance} of adventures`;
}

function changedRisk(evidence: Evidence, risk: Risk, metric: Metric): RunFinding | undefined {
  const { baseline, lastDawn } = evidence;
  const gapUnder = (arm: Arm) => evidence.gap(arm, metric, lastDawn);
  const chance = (arm: Arm) => roughly(evidence.share(arm, metric, lastDawn));
  const changed = evidence.rivals.filter(
    (arm) => isClear(gapUnder(arm)) && Math.abs(gapUnder(arm).mean) >= risk.gap && chance(arm) !== chance(baseline),
  );
  const [arm, next] = ranked(changed, (each) => Math.abs(gapUnder(each).mean));
  if (!arm) return undefined;
  const under = (other: Arm) => `${chance(other)} under ${armName(other)}`;
  const against = `against ${under(baseline)}${next ? ` and ${under(next)}` : ''}`;
  return {
    topic: risk.topic,
    text: sentences(
      `Under ${armName(arm)}, ${statement(evidence, risk, chance(arm))}, ${against}.`,
      risk.detail(evidence, arm),
    ),
    gist: `${statement(evidence, risk, chance(arm))}, against ${chance(baseline)}`,
    isWorse: gapUnder(arm).mean > 0 === (risk.ideal === 0),
    interval: gapInterval(gapUnder(arm)),
    claim: gapClaimOf(evidence, arm, gapOf(metric, lastDawn)),
    chart: risk.chart,
    size: Math.min(1, risk.weight * Math.abs(gapUnder(arm).mean)),
  };
}

function steadyRisk(evidence: Evidence, risk: Risk, metric: Metric): RunFinding | undefined {
  const { arms, lastDawn } = evidence;
  const distance = (arm: Arm) => Math.abs(evidence.share(arm, metric, lastDawn) - risk.ideal);
  const [arm, ...others] = ranked(arms, distance);
  if (!arm || distance(arm) < risk.level) return undefined;
  const best = others.at(-1);
  const chance = (of: Arm) => roughly(evidence.share(of, metric, lastDawn));
  const ends = ranked([arm, best ?? arm], (each) => -evidence.share(each, metric, lastDawn)).map(chance);
  const kind = evidence.results.scenario.policies.length > 1 ? 'ways of playing' : 'rule sets';
  const all = best ? `${arms.length > 2 ? `all ${arms.length}` : 'both'} ${kind}` : armNames(arms);
  const range = [...new Set(ends)].join(' to ');
  return {
    topic: risk.topic,
    text: sentences(`Under ${all}, ${statement(evidence, risk, range)}.`, risk.detail(evidence, arm)),
    claim: claimOf(evidence, arm, {
      what: `that chance${where(evidence, arm)}`,
      unit: 'share',
      measure: levelOf(metric, lastDawn),
    }),
    chart: risk.chart,
    interval: shareInterval(evidence.at(arm, metric, lastDawn)),
    isAside: best !== undefined && risk === DROPPING,
    // In a comparison, what the rules do not change is only background.
    size: Math.min(1, risk.weight * distance(arm)) * (best ? 0.1 : 1),
  };
}

const where = ({ results }: Evidence, arm: Arm) => (results.arms.length > 1 ? ` under ${armName(arm)}` : '');

/** The day that brings most of the first deaths, if there is one, and enough were seen to tell. */
function deadliestDay(evidence: Evidence, arm: Arm): string {
  const { dawns, lastDawn, results } = evidence;
  const metric = evidence.metric(PARTY, 'ever_died');
  if (!metric || evidence.hasExpeditions || new Set(results.fights.map(({ day }) => day)).size < 2) return '';
  const by = (dawn: number) => evidence.share(arm, metric, dawn);
  const dawn = dawns.slice(1).find((each) => by(each) - by(each - 2) > by(lastDawn) / 2);
  return dawn && by(lastDawn) * results.trials >= ENOUGH_DEATHS ? `Most first deaths come on day ${dawn / 2}.` : '';
}

/** Names the likeliest character only when their interval stands clear of the next one's. */
function likeliest(evidence: Evidence, arm: Arm, id: string): string {
  const metrics = evidence.characters.flatMap((character) => evidence.metric(character, id) ?? []);
  const rows = metrics.map((metric) => evidence.at(arm, metric, evidence.lastDawn));
  const [first, second] = ranked(rows, ({ mean }) => mean);
  if (!first || !second || first.ci_low <= second.ci_high) return '';
  return `${first.character} is most at risk${where(evidence, arm)}, at ${roughly(first.mean)}.`;
}

function wholePartyLost(evidence: Evidence, arm: Arm): string {
  const metric = evidence.metric(PARTY, 'party_lost');
  const lost = metric && evidence.characters.length > 1 ? evidence.share(arm, metric, evidence.lastDawn) : 0;
  return lost >= 0.001 ? `The whole party is lost in ${roughly(lost)}${where(evidence, arm)}.` : '';
}

function fightsWon(evidence: Evidence, arm: Arm): string {
  const [won, fled, skipped] = ['fights_won', 'fights_fled', 'fights_skipped'].map(
    (id) => evidence.ending(arm, id)?.mean ?? 0,
  );
  const tenths = (count = 0) => (count === 0 ? 'none' : count < 0.05 ? 'hardly any' : figure(Number(count.toFixed(1))));
  const tally = `wins ${counted(won ?? 0, 'fight')}, flees ${tenths(fled)} and skips ${tenths(skipped)}`;
  return won || fled || skipped ? `On average${where(evidence, arm)} it ${tally}.` : '';
}
