import { LIMITS } from '../limits.ts';
import type { Band } from './experience-band.ts';
import type { Lineup } from './lineup.ts';
import { type TypicalMonster, typicalMonsters } from './typical-monsters.ts';

/** The sizes of the groups that four characters meet. Other parties meet them in proportion. */
const GROUP_SIZES = [1, 2, 3, 4, 5, 6, 8];
const USUAL_PARTY = 4;

/** The 2014 multiplier is not meant to count monsters that are far weaker than the rest of their group. */
const MOST_FOLLOWERS_WORTH_A_LEADER = 5;

/** Ratios to the aim: a group of one kind is taken within the first, and a size is left out past the second. */
const CLOSE = 1.1;
const FAR = 4 / 3;
/** Challenge ratings come in steps, which can miss a band. The nearest group then stands in, up to this ratio. */
const FARTHEST = 2;

interface Group {
  leader: TypicalMonster;
  leaders: number;
  follower: TypicalMonster;
  followers: number;
  /** The ratio between its experience and the aim, 1 or more. */
  miss: number;
  inBand: boolean;
}

/** One lineup for each size of group that suits a band, or for the one size given. Empty when nothing comes near. */
export function budgetLineups(band: Band, characters: number, size?: number): Lineup[] {
  const usualSizes = GROUP_SIZES.map((usual) => Math.max(1, Math.floor((usual * characters) / USUAL_PARTY)));
  const sizes = size === undefined ? [...new Set(usualSizes)] : [size];
  const usual = sizes.map((monsters) => bestGroup(band, monsters));
  const fitting = usual.filter(({ inBand, miss }) => inBand && miss <= FAR);
  // Creatures of challenge rating 0 are hardly a fight, so they serve only where nothing else does.
  const worthy = fitting.filter(({ follower }) => follower.monster.cr !== 0);
  if (fitting.length > 0) return (worthy.length > 0 ? worthy : fitting).map(lineupOf);

  const others = size === undefined ? otherSizes(band) : [];
  const nearest = [...usual, ...others].reduce(better);
  return nearest.miss <= FARTHEST ? [lineupOf(nearest)] : [];
}

/** Sizes from 1 up to the first that fits, for a budget too small or too great for the usual ones. */
function otherSizes(band: Band): Group[] {
  const groups: Group[] = [];
  const leastXp = typicalMonsters()[0]?.xp ?? 0;
  for (let size = 1; size <= LIMITS.monstersInAFight && size * leastXp * band.multiplier(size) <= band.most; size++) {
    const group = bestGroup(band, size);
    groups.push(group);
    if (group.inBand && group.miss <= CLOSE) break;
  }
  return groups;
}

function bestGroup(band: Band, size: number): Group {
  const multiplier = band.multiplier(size);
  const group = (leader: TypicalMonster, leaders: number, follower: TypicalMonster): Group => {
    const followers = size - leaders;
    const xp = (leader.xp * leaders + follower.xp * followers) * multiplier;
    const miss = Math.max(xp / band.aim, band.aim / xp);
    return { leader, leaders, follower, followers, miss, inBand: xp >= band.least && xp <= band.most };
  };
  const kinds = typicalMonsters();
  let best = kinds.map((kind) => group(kind, size, kind)).reduce(better);
  if (best.inBand && best.miss <= CLOSE) return best;

  for (const leader of kinds) {
    const weaker = kinds.filter(({ xp }) => xp < leader.xp && xp * MOST_FOLLOWERS_WORTH_A_LEADER >= leader.xp);
    for (let leaders = 1; leaders < size; leaders++) {
      for (const follower of weaker) best = better(best, group(leader, leaders, follower));
    }
  }
  return best;
}

function better(first: Group, second: Group): Group {
  if (first.inBand !== second.inBand) return first.inBand ? first : second;
  return second.miss < first.miss ? second : first;
}

function lineupOf({ leader, leaders, follower, followers }: Group): Lineup {
  return [
    { id: leader.id, monster: leader.monster, count: leaders },
    { id: follower.id, monster: follower.monster, count: followers },
  ].filter(({ count }) => count > 0);
}
