import { HitDieRoll, NEVER, type Plan } from '../engine/plan.ts';
import type { RuleSet, Scenario } from '../scenario/scenario.ts';
import type { Policy } from '../scenario/schema/policy.ts';
import type { Accounts } from './accounts.ts';
import { compileConditions } from './blows.ts';
import { compileCheck } from './check.ts';
import { Compilation } from './compilation.ts';
import { compileDays } from './days.ts';
import { compileRepertoires } from './features/repertoire.ts';
import { summarizeFeatures } from './features/summary.ts';
import { FightCompiler } from './fight/fights.ts';
import { tableOutlook } from './fight/outlook.ts';
import { compileHeroes } from './hero.ts';
import { compileItems } from './items.ts';
import { addShortcuts } from './shortcuts.ts';

const HIT_DIE_ROLLS = {
  normally: HitDieRoll.Normal,
  with_advantage: HitDieRoll.Advantage,
  as_maximum: HitDieRoll.Maximum,
};

export interface CompiledArm {
  readonly rules: RuleSet;
  readonly policyName: string;
  readonly policy: Policy;
  readonly plan: Plan;
  /** What each place in its ledgers stands for. */
  readonly accounts: Accounts;
}

/** Every policy under every rule set. The first is the baseline. */
export function compileArms(scenario: Scenario): CompiledArm[] {
  return scenario.rules.flatMap((rules) =>
    scenario.policies.map(({ name, policy }) => {
      const compilation = new Compilation(scenario, rules, policy);
      return { rules, policyName: name, policy, plan: compilePlan(compilation), accounts: compilation.accounts };
    }),
  );
}

function compilePlan(compilation: Compilation): Plan {
  const { scenario, rules, policy, accounts } = compilation;
  const { edition } = scenario;
  const fights = new FightCompiler(compilation);
  const repertoires = compileRepertoires(compilation, fights.monsters);
  const heroes = compileHeroes(compilation, repertoires);
  const days = compileDays(compilation, fights);
  tableOutlook(days, heroes);
  const parts = {
    heroes,
    days,
    fights: fights.rules(repertoires),
    ...summarizeFeatures(repertoires),
    items: compileItems(compilation),
    conditions: compileConditions(compilation),
    shortestRest: Math.min(NEVER, ...heroes.flatMap(({ rests }) => rests.map(({ length }) => length))),
    restocks: policy.restock ?? true,
    rules: {
      hitDieHealsAtLeast: rules.hit_dice.heal_at_least,
      hitDieRoll: HIT_DIE_ROLLS[rules.hit_dice.rolled],
      hitDiceNeed: compilation.item(rules.hit_dice.needs),
      exhaustionOnDropping: rules.dropping.gain_exhaustion,
      caughtUnarmored: rules.caught_unarmored,
    },
    edition: {
      penaltyPerExhaustion: edition.exhaustion.penalty_per_level,
      checksHinderedAt: edition.exhaustion.check_disadvantage_at ?? NEVER,
      attacksAndSavesHinderedAt: edition.exhaustion.attack_and_save_disadvantage_at ?? NEVER,
      maximumHalvedAt: edition.exhaustion.halves_maximum_at ?? NEVER,
      exhaustionKillsAt: edition.exhaustion.kills_at,
      marchAfter: edition.forced_march.after_hours,
      marchDc: edition.forced_march.dc,
      stabilize: compileCheck({ skill: 'medicine', dc: edition.stabilize_dc }, scenario.party),
      mostAttuned: edition.most_attuned,
    },
    sources: {
      deathSave: accounts.source('a 20 on a death save'),
      waking: accounts.source('waking'),
      death: accounts.source('death'),
      lowerMaximum: accounts.source('a lower maximum'),
      dropping: accounts.source('dropping to 0 hit points', rules.dropping.clause),
      newDay: accounts.source('a new day'),
      regeneration: accounts.source('regeneration'),
      hunger: accounts.source('hunger'),
      reroll: accounts.source('using inspiration'),
    },
  };
  addShortcuts(days, parts);
  return { ...parts, ledgerSize: accounts.size };
}
