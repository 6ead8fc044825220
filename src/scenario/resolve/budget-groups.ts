import { LIMITS } from '../limits.ts';
import type { Company, CompanyMember } from './companies.ts';
import type { Band } from './experience-band.ts';

/** The sizes of the groups that four characters meet. Other parties meet them in proportion. */
const GROUP_SIZES = [1, 2, 3, 4, 5, 6, 8];
const USUAL_PARTY = 4;

/** Each monster that may be met is compiled for every arm, so variety has a price. */
const MOST_GROUPS = 24;
const MOST_GROUPS_WITH_ONE_MONSTER = 2;

/** The 2014 multiplier is not meant to count monsters that are far weaker than the rest of their group. */
const MOST_WEAK_WORTH_A_STRONG = 8;

/** Ratios to the aim: groups within the first are as good as one another, and a size is left out past the second. */
const CLOSE = 1.1;
const FAR = 4 / 3;
/** A size that lies between the two gives only so many groups, which keeps the mean near the aim. */
const TURNS_FOR_A_LOOSE_FIT = 2;
/** Challenge ratings come in steps, which can miss a band. The nearest groups then stand in, up to this ratio. */
const FARTHEST = 2;

/** Creatures of challenge rating 0 are hardly a fight, so they serve only where nothing else does. */
const PALTRY_XP = 10;

/** The golden ratio, whose multiples have fractions that are spread most evenly. */
const SCATTER = 1.618033988749895;

/** Monsters of one company, of one kind or two. */
export interface Group {
  readonly company: Company;
  readonly strong: CompanyMember;
  readonly strongCount: number;
  readonly weak: CompanyMember;
  readonly weakCount: number;
  /** Its experience as the band counts it, and the ratio between that and the aim, 1 or more. */
  readonly xp: number;
  readonly miss: number;
  readonly inBand: boolean;
}

/** Varied groups that suit a band, of the usual sizes or of the one given. Empty when nothing comes near. */
export function budgetGroups(companies: readonly Company[], band: Band, characters: number, size?: number): Group[] {
  const usualSizes = GROUP_SIZES.map((usual) => Math.max(1, Math.floor((usual * characters) / USUAL_PARTY)));
  const sizes =
    size === undefined ? [...new Set(usualSizes.map((usual) => Math.min(usual, band.mostMonsters ?? usual)))] : [size];
  const mostLeaders = Math.ceil(characters / USUAL_PARTY);
  const ofSize = (monsters: number) => nearest(groupsOfSize(companies, band, monsters, mostLeaders));
  const bySize = sizes.map(ofSize);
  const fitting = bySize.map((groups) => groups.filter(({ inBand, miss }) => inBand && miss <= FAR));
  const worthy = fitting.map((groups) => groups.filter(({ weak }) => weak.xp > PALTRY_XP));
  const choices = [worthy, fitting].find((each) => each.some(({ length }) => length > 0));
  return varied(choices ?? [nearest([...bySize.flat(), ...(size ? [] : otherSizes(band, ofSize))])], band.aim);
}

/** Sizes from 1 up to the first that fits, for a budget too small or too great for the usual ones. */
function otherSizes(band: Band, ofSize: (monsters: number) => Group[]): Group[] {
  const groups: Group[] = [];
  for (let size = 1; size <= LIMITS.monstersInAFight && size * PALTRY_XP * band.multiplier(size) <= band.most; size++) {
    groups.push(...ofSize(size));
    if (groups.at(-1)?.inBand && (groups.at(-1)?.miss ?? FAR) <= CLOSE) break;
  }
  return groups;
}

function groupsOfSize(companies: readonly Company[], band: Band, size: number, mostLeaders: number): Group[] {
  const multiplier = band.multiplier(size);
  const groups: Group[] = [];
  const consider = (company: Company, strong: CompanyMember, strongCount: number, weak: CompanyMember) => {
    const weakCount = size - strongCount;
    const xp = (strong.xp * strongCount + weak.xp * weakCount) * multiplier;
    const miss = Math.max(xp / band.aim, band.aim / xp);
    if (miss > FARTHEST || (strong.isLeader && strongCount > mostLeaders)) return;
    groups.push({
      company,
      strong,
      strongCount,
      weak,
      weakCount,
      xp,
      miss,
      inBand: xp >= band.least && xp <= band.most,
    });
  };
  const share = band.aim / multiplier / size;
  for (const company of companies) {
    for (const strong of company) {
      consider(company, strong, size, strong);
      if (size === 1 || strong.xp < share) continue;
      for (const weak of company) {
        if (weak.isLeader || weak.xp >= strong.xp || weak.xp * MOST_WEAK_WORTH_A_STRONG < strong.xp) continue;
        // The two counts that lie on either side of the aim.
        const below = Math.floor((size * (share - weak.xp)) / (strong.xp - weak.xp));
        for (let count = Math.max(1, below); count <= below + 1 && count < size; count++) {
          consider(company, strong, count, weak);
        }
      }
    }
  }
  return groups;
}

/** Those in the band that are close to the aim, or else those that miss it least. */
function nearest(groups: Group[]): Group[] {
  const inBand = groups.filter((group) => group.inBand);
  const pool = inBand.length > 0 ? inBand : groups;
  const least = pool.reduce((best, { miss }) => Math.min(best, miss), FARTHEST);
  return pool.filter(({ miss }) => miss <= (inBand.length > 0 ? Math.max(least, CLOSE) : least));
}

/**
 * Takes a group of each size in turn: the one whose monsters and company have been met least. Ties are broken by a
 * shuffle that `salt` fixes, so that the next level or difficulty does not favor the same companies.
 */
function varied(bySize: Group[][], salt: number): Group[] {
  const sizes = bySize.filter(({ length }) => length > 0);
  const close = sizes.filter((groups) => groups.some(({ miss }) => miss <= CLOSE));
  const chosen: Group[] = [];
  const met = new Map<string | Company, number>();
  const times = (what: string | Company) => met.get(what) ?? 0;
  for (let turn = 1; turn * sizes.length <= MOST_GROUPS && turn <= MOST_GROUPS; turn++) {
    for (const groups of turn > TURNS_FOR_A_LOOSE_FIT && close.length > 0 ? close : sizes) {
      const staleness = (group: Group, at: number) => {
        const most = Math.max(times(group.strong.id), times(group.weak.id));
        const isSpent =
          turn > 1 && (most >= MOST_GROUPS_WITH_ONE_MONSTER || chosen.some((each) => isSame(each, group)));
        return isSpent ? Number.POSITIVE_INFINITY : 2 * most + times(group.company) + (((at + salt) * SCATTER) % 1);
      };
      const scores = groups.map(staleness);
      const least = scores.reduce((best, score) => Math.min(best, score));
      const group = groups[scores.indexOf(least)];
      if (!group || least === Number.POSITIVE_INFINITY) continue;
      chosen.push(group);
      for (const what of new Set([group.strong.id, group.weak.id, group.company])) met.set(what, times(what) + 1);
    }
  }
  return chosen;
}

/** One monster may belong to several companies. */
function isSame(first: Group, second: Group): boolean {
  return first.strong.id === second.strong.id && first.weak.id === second.weak.id && first.xp === second.xp;
}
