import type { PlainMap } from '../read/plain-data.ts';
import { eachMap, type Spot } from '../read/spot.ts';
import { misspelledAs, suggest } from '../read/suggest.ts';
import type { Compendium } from '../resolve/compendium.ts';
import type { Member } from '../resolve/party.ts';
import { CRAFTS } from '../schema/tool.ts';
import { type IdleKeys, MOST_NOTES } from './idle-keys.ts';

/** The dying are stabilized with this skill under every rule set. */
const ALWAYS_ROLLED = 'medicine';

interface Mention {
  readonly name: string;
  readonly spot: Spot;
}

/**
 * Tools, traits and skills are asked for in one place and had in another, and nothing else holds the two together.
 * `asking` is all the data in which a check or a tool can be asked for. A rule file read by itself has no `members`.
 */
export function checkProficiencies(
  asking: readonly { data: unknown; spot: Spot }[],
  members: Member[] | undefined,
  compendium: Compendium,
  idle: IdleKeys,
): void {
  const rolled = new Set<unknown>([ALWAYS_ROLLED]);
  const needed: Mention[] = [];
  const traits = new Set(members?.flatMap(({ character }) => character.traits.map(({ id }) => id)));
  const hear = (map: PlainMap, spot: Spot) => {
    const { skill, needs_tools, advantage_with: trait } = map;
    rolled.add(skill);
    if (typeof needs_tools === 'string' && needs_tools !== 'fitting') {
      needed.push({ name: needs_tools, spot: spot.at('needs_tools') });
    }
    if (typeof skill === 'string')
      idle.check(map, spot, { ability: 'the "skill" takes its place. Keep one of the two.' });
    if (typeof trait !== 'string' || compendium.traits.shippedIds.has(trait)) return;
    const known = () => [...traits, ...compendium.traits.shippedIds];
    const isLacking = members ? !traits.has(trait) : misspelledAs(trait, known()) !== undefined;
    const reason = `nobody has the trait "${trait}".`;
    idle.judge(spot.at('advantage_with'), '"advantage_with"', isLacking && reason, () => suggest(trait, known()));
  };
  for (const { data, spot } of asking) eachMap(data, spot, hear);

  for (const { entry, spot } of members ?? []) {
    for (const skill of Object.keys(entry.checks ?? {})) {
      idle.judge(spot.at('checks', skill), `"${skill}"`, !rolled.has(skill) && 'no check in this run rolls it.');
    }
  }
  const held = members?.flatMap(({ character, spot }) =>
    character.tools.map((name, at) => ({ name, spot: spot.at('tools', at) })),
  );
  for (const { name, spot } of unmatched(held ?? [], needed)) {
    idle.note(spot, `No activity or recipe asks for the tool "${name}".`, () => nearestTool(name, needed));
  }
  for (const { name, spot } of unmatched(needed, held ?? [])) {
    const reason = `Nobody in the party has the tool "${name}", so this is never done.`;
    if (held) idle.note(spot, reason, () => nearestTool(name, held));
  }
}

const toolsBeside = (others: Mention[]) => [...CRAFTS.keys(), ...others.map(({ name }) => name)];

/** Most names of tools end alike, which would make any two look near. */
const nearestTool = (name: string, others: Mention[]) =>
  suggest(name.replace(/-(tools|supplies|kit|utensils)$/, ''), toolsBeside(others));

/** The tools that are neither shipped nor among the others. One that misspells either is refused. */
function unmatched(mentions: Mention[], others: Mention[]): Mention[] {
  const known = toolsBeside(others);
  const matched = new Set(known);
  const left = mentions.filter(({ name, spot }) => !matched.has(name) && spot.isWritten);
  for (const { name, spot } of left.slice(0, MOST_NOTES)) {
    const meant = misspelledAs(name, known);
    if (meant !== undefined) spot.report(`There is no tool "${name}". Did you mean "${meant}"?`);
  }
  return left;
}
