import { sentences } from '../../analysis/findings/wording.ts';
import { listed } from '../../game/names.ts';
import type { RuleSet } from '../../scenario/scenario.ts';
import { heading, item, outline, paragraph, type TextBlock } from '../text.ts';
import { chaptersOf } from './chapters.ts';
import { itemOf } from './provision.ts';

/** A rule set in plain English, as a handout for players. Its title is the one heading of level 1. */
export function describeRules(rules: RuleSet): TextBlock[] {
  const { name, title, about, caution, edition, built_on, readings } = rules;
  const origin = sentences(
    `Written for the ${edition} edition.`,
    built_on.length > 0 && `Built on ${listed(built_on)}.`,
  );
  const readingsUnder = (words: string, inForce: boolean) => {
    const items = readings.filter(({ in_force }) => in_force === inForce).map(({ says }) => item(says));
    return items.length > 0 ? [heading(2, words), ...outline(items)] : [];
  };
  return [
    heading(1, title === name ? name : `${title} (${name})`),
    paragraph(sentences(about, origin, caution)),
    ...chaptersOf(rules).flatMap((chapter) => [heading(2, chapter.title), ...outline(chapter.provisions.map(itemOf))]),
    ...readingsUnder('Readings in force, where the source is unclear', true),
    ...readingsUnder('Readings that these rules set aside', false),
  ];
}
