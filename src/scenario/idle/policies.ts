import { idOf } from '../../game/names.ts';
import { withParts } from '../contents.ts';
import { highestSlotOf } from '../creatures.ts';
import { isPlainMap, type PlainMap } from '../read/plain-data.ts';
import { Spot } from '../read/spot.ts';
import type { Member } from '../resolve/party.ts';
import { formulasUnder } from '../rules/formula-names.ts';
import type { DayEvent } from '../scenario.ts';
import type { Feature } from '../schema/feature.ts';
import type { Policy } from '../schema/policy.ts';
import type { IdleKeys, Reason } from './idle-keys.ts';
import { addedByClasses, costHitDice, gives, hasMenu, type Survey, spendsHitDice } from './survey.ts';

/** Judges the players' choices: each needs a moment in this run at which it could be made. */
export function checkPolicies(data: PlainMap, members: Member[], survey: Survey, spot: Spot, idle: IdleKeys): void {
  const { rests, scenario, everyone } = survey;
  const reasons = reasonsIn(survey);
  const idsIn = (maps: (object | undefined)[]) => new Set(maps.flatMap((map) => Object.keys(map ?? {}).map(idOf)));
  const options = idsIn([...rests, ...addedByClasses(scenario.party)].map(({ menu }) => menu));
  const activities = idsIn(rests.map((rest) => rest.activities)).add('none');

  const check = (policy: Policy, where: Spot, overruled: (key: keyof Policy) => Reason, players = everyone) => {
    for (const key of Object.keys(policy) as (keyof Policy)[]) {
      idle.judge(where.at(key), `"${key}"`, reasons[key] || overruled(key));
    }
    const checkNames = (key: keyof Policy, names: string[], offered: Set<string>) => {
      for (const [at, name] of (reasons[key] ? [] : names).entries()) {
        idle.judge(where.at(key, at), `"${name}"`, !offered.has(name) && 'no rule set in this run offers it.');
      }
    };
    if (!reasons.stop_when && typeof policy.stop_when === 'object') {
      const casts = players.some((player) => highestSlotOf(player) > 0);
      idle.check(policy.stop_when, where.at('stop_when'), {
        slots_below: !casts && 'nobody who plays by it has spell slots.',
      });
    }
    checkNames('long_rest_choice', policy.long_rest_choice?.map(({ take }) => take) ?? [], options);
    checkNames('activity', policy.activity ?? [], activities);
  };
  const byEveryone = (key: keyof Policy) =>
    key !== 'restock' &&
    members.every(({ character }) => key in character.policy) &&
    'every character has a "policy" that says otherwise.';

  for (const { character, spot: own } of members) {
    const selves = everyone.filter(({ name }) => name === character.name);
    check(
      character.policy,
      own.at('policy'),
      (key) => key === 'restock' && 'the party restocks together. Write it in the scenario\'s "policy".',
      selves,
    );
  }
  const written = isPlainMap(data.policies) ? Object.entries(data.policies) : [];
  for (const [at, { policy }] of scenario.policies.entries()) {
    const [name, own] = written[at] ?? [];
    const isReplaced = (key: string) => isPlainMap(own) && key in own && 'each of the "policies" says otherwise.';
    check(policy, spot.at('policy'), (key) => isReplaced(key) || byEveryone(key));
    if (name !== undefined) check(policy, spot.at('policies', name), byEveryone);
  }
}

const NOWHERE = new Spot();

/** For each key of a policy, why it can make no difference in a scenario, if it cannot. */
function reasonsIn({ scenario, events, pauses, rests, benefits, features }: Survey): Record<keyof Policy, Reason> {
  const { party, rules } = scenario;
  const anyFeature = (fits: (feature: Feature) => unknown) => [...features.values()].some((some) => some.some(fits));
  const regains = (...what: string[]) => anyFeature(({ regain }) => regain && what.includes(regain.what));
  const holdsFight = (event: DayEvent) => withParts([event]).some(({ kind }) => kind === 'fight');
  const isRaided = pauses.some(({ interruptions }) => interruptions.some((each) => each.events.some(holdsFight)));
  const mindsArmor =
    formulasUnder({ ...rests }, NOWHERE).some(({ names }) => names.includes('in_armor')) ||
    rules.some(({ caught_unarmored }) => caught_unarmored) ||
    rests.some(({ hindrances }) =>
      Object.values(hindrances).some(({ in_armor, unless_check }) => in_armor || isPlainMap(unless_check?.dc)),
    );
  const canSpend = benefits.some(spendsHitDice) || rules.some(({ hit_dice }) => hit_dice.in_a_fight !== 'none');
  const isInspired =
    party.some(({ start }) => start.inspiration > 0) ||
    benefits.some((each) => gives(each, 'inspiration')) ||
    regains('inspiration');
  const noFights = !events.some(holdsFight) && 'these days have no fight.';
  const noHealing =
    !anyFeature(({ heal, heal_per_use, temp_hp }) => heal ?? heal_per_use ?? temp_hp) &&
    'nobody has a spell, feature or potion that heals.';
  const noTown = !pauses.some(({ place }) => place === 'town') && 'the party never stops in a town.';
  const noRuleSet = (has: string) => `no rule set in this run ${has}.`;
  return {
    spend_hit_dice: !canSpend && noRuleSet('lets hit dice be spent'),
    keep_hit_dice: !benefits.some(costHitDice) && noRuleSet('has a benefit that costs hit dice'),
    long_rest_choice: !rests.some(hasMenu) && noRuleSet('has a "menu" to pick from'),
    sleep_in_armor: !mindsArmor && noRuleSet('minds what anyone sleeps in'),
    activity: rests.every(({ activities }) => Object.keys(activities).length === 0) && noRuleSet('has "activities"'),
    keep_watch:
      (!isRaided && 'no fight interrupts a pause or a night.') ||
      (!rests.some(({ sleep }) => sleep) && noRuleSet('has a rest with "sleep"')),
    use_inspiration: !isInspired && 'nobody has inspiration, or can gain any.',
    restock: noTown,
    when_dead: noTown || (party.length === 1 && 'a party of one has nobody left to bring it back.'),
    stop_when: scenario.days.every(({ kind }) => kind !== 'expedition') && 'these days have no "expedition".',
    pacing: noHealing && noFights,
    healing_magic: !anyFeature(({ heal, spends }) => heal && spends === 'slot') && 'nobody can heal with a spell slot.',
    heal_in_fights_below: noFights || noHealing,
    heal_between_fights_below: noHealing,
    heal_before_resting: noHealing,
    slot_recovery: !regains('slot-levels', 'slot', 'pact-slots') && 'nobody has a feature that returns spell slots.',
    retreat: noFights,
  };
}
