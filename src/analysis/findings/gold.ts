import { sumBy } from 'es-toolkit/math';
import { listed } from '../../game/names.ts';
import { type Arm, PARTY, RAISING } from '../../run/results.ts';
import { isLoneExpedition } from '../timing.ts';
import { around, claimOf, type RunFinding } from './claim.ts';
import { contrast } from './contrast.ts';
import { type Evidence, isOf, ranked } from './evidence.ts';
import { armName, armNames, untallied } from './phrases.ts';
import { counted, figure } from './wording.ts';

const LEAST_RAISINGS = 0.005;
const LEAST_GOLD = 50;
const MOST_SUMS = 6;
/** So much gold counts as much as a pool that is wholly empty. */
const A_FORTUNE = 2000;

const goldUnder = ({ results }: Evidence, arm: Arm) =>
  sumBy(results.supplies, (row) => (isOf(arm, row) ? row.gold : 0));

/** What raising the dead costs, and with several expeditions or new levels, what supplies do. */
export function findGold(evidence: Evidence): RunFinding[] {
  const { arms, results } = evidence;
  const bought = (arm: Arm) => results.supplies.filter((row) => isOf(arm, row));
  const gold = (arm: Arm) => goldUnder(evidence, arm);
  const raisings = (arm: Arm) => bought(arm).find(({ item, uses }) => item === RAISING && uses >= LEAST_RAISINGS);
  const most = Math.max(0, ...arms.map(gold));
  const isCampaign =
    (evidence.hasExpeditions && !isLoneExpedition(evidence)) || evidence.metric(PARTY, 'levels_gained') !== undefined;
  if (!arms.some(raisings) && !(isCampaign && most >= LEAST_GOLD)) return [];

  const spends = (arm: Arm) => {
    const raised = raisings(arm);
    const supplies = Math.round(gold(arm) - (raised?.gold ?? 0));
    const inSupplies = `${figure(supplies)} gold in supplies`;
    if (!raised) return `uses up ${inSupplies}`;
    const pays = `pays ${figure(Math.round(raised.gold))} gold for ${counted(raised.uses, 'raising')} of the dead`;
    return supplies > 0 ? `${pays}, and uses up ${inSupplies}` : pays;
  };
  const text = arms.some(raisings) ? contrast(arms, spends, gold).text : suppliesUnder(arms, gold);
  const [dearest = evidence.baseline] = ranked(arms, gold);
  const measure = (there: Evidence, arm: Arm) => around(goldUnder(there, arm), 0);
  const claim = claimOf(evidence, dearest, { what: `the cost under ${armName(dearest)}`, unit: 'gold piece', measure });
  return [{ topic: 'Gold', text, claim, interval: untallied(results.trials), size: Math.min(1, most / A_FORTUNE) }];
}

function suppliesUnder(arms: Arm[], gold: (arm: Arm) => number): string {
  const sumUnder = (arm: Arm) => figure(Math.round(gold(arm)));
  const sums = [...new Set(arms.map(sumUnder))].map(
    (sum, at) =>
      `${sum}${at === 0 ? ' gold in supplies' : ''} under ${armNames(arms.filter((arm) => sumUnder(arm) === sum))}`,
  );
  return `The party uses up ${listed(sums, MOST_SUMS)}.`;
}
