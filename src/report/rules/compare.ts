import { capitalize } from '../../game/names.ts';
import type { RuleSet } from '../../scenario/scenario.ts';
import { heading, type Item, item, outline, paragraph, type TextBlock } from '../text.ts';
import { chaptersOf } from './chapters.ts';
import { itemOf, type Provision } from './provision.ts';

type Pair<Side> = readonly [Side | undefined, Side | undefined];
type Names = readonly [string, string];

/** Only what two rule sets say differently, rest by rest. A clause's name alone is no difference. */
export function compareRules(first: RuleSet, second: RuleSet): TextBlock[] {
  const names: Names = [first.name, second.name];
  const chapters = pairUp(chaptersOf(first), chaptersOf(second), ({ id }) => id).flatMap(([ours, theirs]) => {
    const { title = '', provisions = [] } = ours ?? theirs ?? {};
    if (!ours || !theirs)
      return [heading(2, `${title} (only under ${names[ours ? 0 : 1]})`), ...outline(provisions.map(itemOf))];
    const items = differences(ours.provisions, theirs.provisions, names);
    return items.length > 0 ? [heading(2, title), ...outline(items)] : [];
  });
  const editions = `${first.name} is written for the ${first.edition} edition, and ${second.name} for the ${second.edition} edition.`;
  return [
    heading(1, `How ${second.name} differs from ${first.name}`),
    ...(first.edition === second.edition ? [] : [paragraph(editions)]),
    ...(chapters.length > 0 ? chapters : [paragraph('Their rules of resting are the same.')]),
  ];
}

/** An author's own name may be a key already, as a hindrance called "sleep" is, so those that share one pair in order. */
export function pairUp<Side>(
  ours: readonly Side[],
  theirs: readonly Side[],
  keyOf: (side: Side) => string,
): Pair<Side>[] {
  const keys = [...new Set([...theirs, ...ours].map(keyOf))];
  return keys.flatMap((key) => {
    const [a = [], b = []] = [ours, theirs].map((sides) => sides.filter((side) => keyOf(side) === key));
    return Array.from({ length: Math.max(a.length, b.length) }, (_, at): Pair<Side> => [a[at], b[at]]);
  });
}

function differences(ours: readonly Provision[], theirs: readonly Provision[], names: Names): Item[] {
  return pairUp(ours, theirs, ({ topic }) => topic).flatMap((pair) => {
    const [a, b] = pair;
    const topic = capitalize((a ?? b)?.topic ?? '');
    if (a && b && a.says === b.says) {
      const inner = differences(a.parts ?? [], b.parts ?? [], names);
      return inner.length > 0 ? [item(topic, inner)] : [];
    }
    const sides = pair.map((side, at) =>
      side ? itemOf({ ...side, says: `${names[at]}: ${side.says}` }) : item(`${names[at]}: no such rule.`),
    );
    return [item(topic, sides)];
  });
}
