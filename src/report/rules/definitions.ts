// A rule file's own classes, and all else that it defines, as a player needs them at the table.

import { counted, sentences } from '../../analysis/findings/wording.ts';
import { ABILITY_NAMES } from '../../game/abilities.ts';
import { capitalize, either, idOf, listed, wordsOf } from '../../game/names.ts';
import { momentOf } from '../../scenario/moments.ts';
import type { RuleSet } from '../../scenario/scenario.ts';
import type { ClassDefinition } from '../../scenario/schema/class.ts';
import type { WrittenFeature } from '../../scenario/schema/feature.ts';
import { ordinal } from '../english.ts';
import { wordBenefits } from './benefits.ts';
import { firstLevelOf, wordFeature } from './features.ts';
import type { Chapter, Provision } from './provision.ts';
import { wordOption } from './rest.ts';

const PROGRESSIONS = {
  full: 'a full caster',
  half: 'a half caster',
  half_rounded_up: 'a half caster',
  third: 'a third caster',
  pact: 'a pact caster',
};

/** A chapter for each class, and one for each other kind. No rest's id has a space. */
export function chaptersOfDefinitions({ defines = {}, edition }: RuleSet): Chapter[] {
  const { classes = {}, ...others } = defines;
  const ofClasses = Object.entries(classes).map(([id, definition]) => ({
    id: `class ${id}`,
    title: `The ${definition.title ?? wordsOf(id)}`,
    provisions: wordClass(definition, edition).filter(({ says }) => says),
  }));
  const ofOthers = Object.entries(others).map(([kind, all]) => ({
    id: `own ${kind}`,
    title: `This game's own ${kind}`,
    provisions: Object.entries(all).map(([id, definition]) => wordOther(id, definition)),
  }));
  return [...ofClasses, ...ofOthers];
}

function wordClass(definition: ClassDefinition, edition: string): Provision[] {
  const { hit_die, saves, improvements, short_rest, long_rest, left_out } = definition;
  const features = Object.entries(definition.features).flatMap(([name, feature]) => {
    if (feature === 'none' || (feature.edition ?? edition) !== edition) return [];
    const played = edition === '2024' ? { ...feature, ...feature.in_2024 } : feature;
    return [{ id: idOf(name), title: feature.title ?? wordsOf(name), level: firstLevelOf(played), played }];
  });
  for (const each of features)
    each.level = Math.max(each.level, features.find(({ id }) => id === each.played.spends)?.level ?? 1);
  const pools = features.filter(({ played }) => isPool(played));
  // A benefit knows a resource by its id, and nobody says "1 use of sorcery points".
  const inPoints = (provision: Provision): Provision => ({
    ...provision,
    says: provision.says.replace(/\b(uses?) of ([^.,;(]+)/g, (whole, noun: string, rest: string) => {
      const named = features
        .filter(({ id }) => `${rest} `.startsWith(`${wordsOf(id)} `))
        .sort((a, b) => b.id.length - a.id.length)[0];
      if (!named) return whole;
      const { id, title } = named;
      const inPool = noun === 'use' ? title.replace(/(?<=point|charge)s$/, '') : title;
      return (pools.includes(named) ? inPool : `${noun} of ${title}`) + rest.slice(wordsOf(id).length);
    }),
  });
  const nameOf = (id: string) => features.find((each) => each.id === id)?.title ?? wordsOf(id);
  const from = (level = 1) => (level > 1 ? `, from level ${level}` : '');
  const line = ({ id, title, level, played }: (typeof features)[number]): Provision => ({
    topic: wordsOf(id),
    says: `${capitalize(title)}${from(level)}. ${wordFeature(played, nameOf)}`.trim(),
  });
  const isCounted = ({ played }: (typeof features)[number]) => (played.uses ?? played.spends) !== undefined;
  const byLevel = [...pools, ...features.filter((each) => !pools.includes(each)).sort((a, b) => a.level - b.level)];
  const group = (topic: string, says: string, parts: Provision[]) => ({
    topic,
    says: parts.length > 0 ? says : '',
    parts: parts.map(inPoints),
  });
  return [
    {
      topic: 'basics',
      says: sentences(
        `Your hit die is a d${hit_die}.`,
        saves.length > 0 && `You are proficient in ${listed(saves.map((save) => ABILITY_NAMES[save]))} saves.`,
        improvements.length > 0
          ? `Your ability scores improve at levels ${listed(improvements.map(String))}.`
          : 'Levels do not improve your ability scores.',
      ),
    },
    { topic: 'choices', says: sentences(...Object.entries(definition.picks ?? {}).map(wordChoice)) },
    { topic: 'spell slots', says: wordCasting(definition) },
    group('pools', 'What you have to spend, and what spends it:', byLevel.filter(isCounted).map(line)),
    group(
      'short rest',
      `A short rest also gives this${from(short_rest?.from_level)}:`,
      wordBenefits(short_rest?.benefits ?? {}),
    ),
    group(
      'long rest',
      `A long rest also gives this${from(long_rest?.from_level)}:`,
      wordBenefits(long_rest?.benefits ?? {}),
    ),
    group(
      'picks',
      `Your one pick may also be one of these${from(long_rest?.from_level)}:`,
      Object.entries(long_rest?.menu ?? {}).map((entry) => wordOption(...entry)),
    ),
    group('features', 'Your other features:', byLevel.filter((each) => !isCounted(each)).map(line)),
    { topic: 'left out', says: left_out.length > 0 ? `Longrest does not play: ${left_out.join('; ')}.` : '' },
  ];
}

const isPool = (feature: WrittenFeature) => feature.uses !== undefined && !momentOf(feature) && !feature.casts;

function wordChoice([name, { at, from }]: [string, NonNullable<ClassDefinition['picks']>[string]]): string {
  const levels = [...new Set([at].flat())].map(String);
  const when = `At level${levels.length > 1 ? 's' : ''} ${listed(levels)}`;
  const usual = from.length > 0 ? `, usually ${either(from.map(wordsOf))}` : '';
  return `${when} you choose your ${wordsOf(name)}${usual}.`;
}

function wordCasting({ spellcasting }: ClassDefinition): string {
  if (!spellcasting) return 'You have no spell slots.';
  const { progression, ability, slots } = spellcasting;
  const rows = Object.entries(slots ?? {}).map(([level, row]) => {
    const counts = row.flatMap((count, at) => (count > 0 ? `${count} of ${ordinal(at + 1)} level` : []));
    return `at level ${level}, ${listed(counts) || counted(0, 'slot')}`;
  });
  return sentences(
    `You are ${PROGRESSIONS[progression]}, and cast with ${ABILITY_NAMES[ability]}.`,
    rows.length > 0 ? `Your slots: ${rows.join('; ')}.` : 'Your slots are those of the usual table.',
  );
}

interface Other {
  readonly title?: string | undefined;
  readonly level?: number | undefined;
  readonly price?: number | undefined;
  readonly feeds?: boolean | undefined;
  readonly feature?: WrittenFeature | undefined;
  readonly features?: Record<string, WrittenFeature | 'none'> | undefined;
}

function wordOther(id: string, definition: Other): Provision {
  const { title = wordsOf(id), level, price, feeds, feature, features = {} } = definition;
  const parts = Object.entries(features).flatMap(([name, each]) =>
    each === 'none'
      ? []
      : { topic: wordsOf(name), says: `${capitalize(each.title ?? wordsOf(name))}. ${wordFeature(each)}` },
  );
  const says = sentences(
    `${capitalize(title)}.`,
    level !== undefined &&
      `${level === 0 ? 'A cantrip' : `A spell of ${ordinal(level)} level`}. ${wordFeature(definition)}`,
    feature && wordFeature(feature),
    feeds && 'One feeds you for a day.',
    price !== undefined && `It costs ${price} gp.`,
  );
  return { topic: wordsOf(id), says, parts };
}
