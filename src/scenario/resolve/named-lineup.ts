import { sumBy } from 'es-toolkit/math';
import { idOrName } from '../../game/names.ts';
import { LIMITS } from '../limits.ts';
import type { Spot } from '../read/spot.ts';
import type { FightKeys } from '../schema/fight.ts';
import { completeMonster } from '../schema/monster.ts';
import type { Compendium } from './compendium.ts';
import { checkConditionsOf } from './conditions.ts';
import type { Lineup } from './lineup.ts';
import { withFeatures } from './monster-features.ts';
import { findMonster, monsterId } from './monster-names.ts';

type Written = NonNullable<FightKeys['monsters']>;
type Group = Lineup[number] | undefined;

/** The monsters that a fight lists by name or writes out. `nameless` is a fight that is itself a stat block. */
export function namedLineup(written: Written, compendium: Compendium, spot: Spot, nameless?: Spot): Lineup | undefined {
  const groups = groupsOf(written, compendium, spot, nameless);
  if (!groups.every((group) => group !== undefined)) return undefined;
  const total = sumBy(groups, ({ count }) => count);
  if (total === 0) return spot.reportOnce('This fight has no monsters. Name some, as in { ogre: 2 }.');
  if (total > LIMITS.monstersInAFight) {
    return spot.report(`This fight has ${total} monsters. The limit is ${LIMITS.monstersInAFight}.`);
  }
  const lineup: Lineup = [];
  for (const group of groups.filter(({ count }) => count > 0)) {
    const same = lineup.find(({ monster }) => monster === group.monster);
    if (same) same.count += group.count;
    else lineup.push(group);
  }
  return lineup;
}

function groupsOf(written: Written, compendium: Compendium, spot: Spot, nameless?: Spot): Group[] {
  if (Array.isArray(written)) return written.flatMap((entry, at) => groupsOf(entry, compendium, spot.at(at)));
  if (typeof written === 'string') return groupsInText(written, compendium, spot);
  if ('hp' in written && 'ac' in written) {
    return [spot.report('Give this monster a name, as in { monsters: { brute: { hp: 59, ac: 11 } } }.')];
  }
  return Object.entries(written).map(([name, value]) => {
    if (typeof value === 'number') return groupOf(name, value, compendium, spot.at(name));
    const { count, ...figures } = value;
    const monster = completeMonster(figures);
    checkConditionsOf(monster, compendium, nameless ?? spot.at(name));
    return {
      id: idOrName(name),
      monster: withFeatures({ id: '', monster }, compendium, nameless ?? spot.at(name)),
      count,
    };
  });
}

/** Reads `ogre`, `2 ogres`, `ogre x2` and `an ogre and 4 wolves`. */
function groupsInText(text: string, compendium: Compendium, spot: Spot): Group[] {
  if (monsterId(text, compendium) !== undefined) return [groupOf(text, 1, compendium, spot)];
  return text.split(/\s*(?:,(?: and )?|[+&]| and )\s*/i).map((part) => {
    const [, before, name = part, after] = /^(?:(\d+) ?[x×]? |an? )?(.+?)(?: [x×] ?(\d+))?$/i.exec(part) ?? [];
    return groupOf(name, Number(before ?? after ?? 1), compendium, spot);
  });
}

function groupOf(name: string, count: number, compendium: Compendium, spot: Spot): Group {
  const found = findMonster(name, compendium, spot);
  return found && { id: found.id, monster: withFeatures(found, compendium, spot), count };
}
