// What a setting can hold, what a new one holds, and how either reads in a few words.
import { ABILITY_NAMES } from '../../../../game/abilities.ts';
import { capitalize } from '../../../../game/names.ts';
import { describeDuration } from '../../../../game/time.ts';
import { isPlainMap } from '../../../../scenario/read/plain-data.ts';
import { ValueError } from '../../../../scenario/read/problem.ts';
import { parseDuration } from '../../../../scenario/values/duration.ts';
import { parameterValue } from '../../../../studies/question/vary.ts';
import type { Shape, Typed, Word } from '../../page/shapes.ts';
import { type Choice, textOf, titleOf } from '../../parts/titles.ts';
import { asList } from '../../text/entry.ts';
import { filled } from '../scenario-data.ts';
import { readsTheSame, type Setting, VARIES } from './setting.ts';

const LONGEST_GIST = 70;
const SPELLED_OUT: Record<string, string> = { ...ABILITY_NAMES, true: 'yes', false: 'no' };
/** Their keys name a thing, and say nothing of what it does. */
const LABELS = ['title', 'clause'];

export const hasParts = ({ blocks, entry }: Shape) => blocks !== undefined || entry !== undefined;
export const isWords = (typed: Typed | undefined) => ['name', 'id', 'prose'].includes(typed?.kind ?? '');

/** What it offers to pick, or what a list offers for its items. */
export function choicesFor(setting: Setting): readonly Choice[] {
  const { layout, shape } = setting;
  const titled = (word: Word): Choice => [
    // YAML reads the edition 2014 as a number.
    typeof word === 'string' ? parameterValue(word) : word,
    layout.words?.[String(word)] ?? titleOf(SPELLED_OUT[String(word)] ?? word),
  ];
  return layout.among?.(setting) ?? [...((shape.item ?? shape).words ?? []).map(titled), ...(layout.presets ?? [])];
}

/** What it means to leave it empty. A description tells that as "Default: 10." */
export function hintFor(setting: Setting): string | undefined {
  if (setting.varies) return VARIES;
  const told = /Default: ([^.,;]{1,26})\.(?: |$)/.exec(setting.key.about ?? '')?.[1];
  return setting.given(setting.layout.hint) ?? (told && capitalize(told));
}

export function minutesIn(written: unknown): number | undefined {
  try {
    return typeof written === 'number' ? written : parseDuration(textOf(written));
  } catch (error) {
    if (error instanceof ValueError) return undefined;
    throw error;
  }
}

export function durationInWords(written: unknown): string {
  const minutes = minutesIn(written);
  return minutes === undefined ? textOf(written) : describeDuration(minutes);
}

/** A default or an inherited value has been worked out already, so that 100% has become 1. */
export function fieldText({ shape }: Setting, value: unknown): string {
  const isShare = shape.typed?.kind === 'percent' && typeof value === 'number';
  return isShare ? `${Math.round(value * 10_000) / 100}%` : textOf(value);
}

/** The least that it can hold and be played. */
export function freshValue(setting: Setting): unknown {
  const { layout, shape } = setting;
  if (layout.fresh !== undefined) return setting.given(layout.fresh);
  if (shape.item) return [];
  if (shape.short) return freshValue(setting.at(shape.short));
  const choice = choicesFor(setting).find(([value]) => value !== 'none')?.[0];
  if (choice !== undefined && !hasParts(shape)) return choice;
  if (!shape.typed) return freshParts(setting);
  const { example, least = 0 } = shape.typed;
  return isWords(shape.typed)
    ? (layout.suggested?.(setting)[0] ?? setting.title)
    : parameterValue(example ?? `${Math.max(least, 1)}`);
}

/** The same, for one that is to be written as a map. */
export function freshParts(setting: Setting): unknown {
  const { layout, shape, key } = setting;
  const fresh = setting.given(layout.fresh);
  if (isPlainMap(fresh)) return fresh;
  const [first] = (key.isRequired && shape.names) || [];
  if (first !== undefined) return { [first]: freshValue(setting.named(first)) };
  const needed = setting.keys.filter(({ isRequired }) => isRequired);
  return Object.fromEntries(needed.map(({ name }) => [name, freshValue(setting.at(name))]));
}

export const saysSomething = (setting: Setting) =>
  !setting.layout.isHidden && (setting.isWritten || (setting.inherits && !LABELS.includes(setting.key.name)));

/** Such as "at least: 1, only if: fed". */
export function gistOfAll(settings: readonly Setting[]): string {
  const parts = settings
    .filter((each) => saysSomething(each) && !LABELS.includes(each.key.name))
    .map((each) => {
      const title = each.title.replace(/^.(?![A-Z])/, (first) => first.toLowerCase());
      if (each.shown === true) return title;
      return each.key.name === 'gives' ? gistOf(each) : `${title}: ${gistOf(each) || 'none'}`;
    });
  const gist = parts.join(', ');
  return gist.length > LONGEST_GIST ? `${gist.slice(0, LONGEST_GIST).replace(/,? [^ ]*$/, '')}…` : gist;
}

/** What is in force, in a few words. */
export function gistOf(setting: Setting): string {
  const { shape, shown } = setting;
  if (shape.item && hasParts(shape.item)) return asList(shown).length > 0 ? String(asList(shown).length) : '';
  if (!isPlainMap(shown)) {
    const worded = shape.short ? setting.at(shape.short) : setting;
    return asList(filled(shown))
      .map((each) => wordInWords(worded, each))
      .join(', ');
  }
  if (shape.entry) {
    const entries = setting.names.map((name) => setting.named(name)).filter((each) => !each.isRemoved);
    return entries.map(({ title }) => title.toLowerCase()).join(', ');
  }
  const parts = setting.keys.map(({ name }) => setting.at(name));
  const bare = parts.find(({ key }) => key.name === shape.short);
  return bare?.shown === undefined ? gistOfAll(parts) : gistOf(bare);
}

function wordInWords(setting: Setting, value: unknown): string {
  if (setting.shape.typed?.kind === 'duration') return durationInWords(value);
  const choice = choicesFor(setting).find(([each]) => readsTheSame(each, value));
  return choice?.[1].toLowerCase() ?? fieldText(setting, value);
}
