import { builtinDefinition, builtinFile } from '../builtins.ts';
import type { EditionName } from '../schema/edition.ts';
import { companiesSchema } from '../schema/encounter-tables.ts';
import { parseChallengeRating } from '../values/challenge-rating.ts';

/** What it takes to choose a monster. Its stat block is read only once it is chosen. */
export interface CompanyMember {
  readonly id: string;
  readonly xp: number;
  readonly isLeader: boolean;
  readonly needsMagicWeapons: boolean;
}

/** Monsters that are met together, such as a goblin warband. */
export type Company = readonly CompanyMember[];

const known = new Map<EditionName, Company[]>();

export function companiesOf(edition: EditionName): readonly Company[] {
  const companies = known.get(edition) ?? readCompanies(edition);
  known.set(edition, companies);
  return companies;
}

function readCompanies(edition: EditionName): Company[] {
  const statBlocks = builtinFile(`monsters/${edition}`) as Record<string, { cr: string; immunities?: string[] }>;
  const ratings = builtinFile('encounters/typical-monsters')?.ratings as { xp: number; monster: { cr: string } }[];
  const experience = new Map(ratings.map(({ monster, xp }) => [parseChallengeRating(monster.cr), xp]));
  const member = (id: string, isLeader: boolean): CompanyMember => ({
    id,
    xp: experience.get(parseChallengeRating(statBlocks[id]?.cr ?? 0)) ?? 0,
    isLeader,
    needsMagicWeapons: statBlocks[id]?.immunities?.includes('nonmagical') ?? false,
  });
  return Object.values(builtinDefinition(companiesSchema, builtinFile(`encounters/companies-${edition}`))).map(
    ({ leaders, troops }) => [...leaders.map((id) => member(id, true)), ...troops.map((id) => member(id, false))],
  );
}
