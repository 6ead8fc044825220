import { isPlainMap, type PlainMap } from '../../../../scenario/read/plain-data.ts';
import { USUAL_POLICY } from '../../../../scenario/usual-policy.ts';
import { carried } from '../../page/carried.ts';
import { choicesOf, textOf, titleOf } from '../../parts/titles.ts';
import { outline } from '../../results/live.ts';
import { asMap } from '../../text/entry.ts';
import { ChoiceField } from '../general/choice-field.tsx';
import type { Layout, Layouts } from '../general/layout.ts';
import { readsTheSame, type Setting, VARIES } from '../general/setting.ts';
import { filled, formData } from '../scenario-data.ts';

/** A named policy is laid over the scenario's, and a character's over each of those. */
export function inheritedByCharacters(): PlainMap {
  const { policy, policies } = asMap(filled(formData.value?.data));
  const named = Object.values(asMap(policies));
  const all = (named.length > 0 ? named : [{}]).map((own): PlainMap => ({ ...asMap(policy), ...asMap(own) }));
  const agreed = (key: string) =>
    all.every((each) => readsTheSame(each[key], all[0]?.[key])) ? all[0]?.[key] : VARIES;
  return Object.fromEntries(all.flatMap(Object.keys).map((key) => [key, agreed(key)]));
}

/**
 * Each key of a policy replaces the one beneath it whole. So a map, such as `retreat`, inherits nothing once it is
 * written, and its first change takes along what it inherited until then.
 */
export function laidOver(policy: Setting, beneath: PlainMap): Setting {
  let before: PlainMap = {};
  const withInherited = (after: unknown) =>
    isPlainMap(after)
      ? Object.fromEntries(
          Object.entries(after).map(([key, own]) => {
            const isNewMap = isPlainMap(own) && !isPlainMap(before[key]);
            return [key, isNewMap ? { ...asMap(beneath[key]), ...own } : own];
          }),
        )
      : after;
  const entry = policy.entry.as((written) => {
    before = asMap(written);
    return written;
  }, withInherited);
  const inherited = Object.entries(beneath).map(([key, value]) => [
    key,
    isPlainMap(value) && isPlainMap(before[key]) ? {} : value,
  ]);
  return policy.with({ entry: entry.or(Object.fromEntries(inherited)), changes: 'tactics' });
}

const menuOptions = () => (outline.value?.options.length ? outline.value.options : carried('catalog').options);

export function firstInPolicy(policy: Setting) {
  const { options = [], activities = [] } = outline.value ?? {};
  const offered = [...(activities.length > 0 ? ['activity'] : []), ...(options.length > 0 ? ['long_rest_choice'] : [])];
  return [
    'stop_when',
    'pacing',
    'retreat',
    'spend_hit_dice',
    {
      fold: 'Healing and inspiration',
      keys: [
        'heal_in_fights_below',
        'heal_between_fights_below',
        'healing_magic',
        'heal_before_resting',
        'use_inspiration',
      ],
    },
    { fold: 'In camp', keys: ['slot_recovery', 'keep_hit_dice', 'keep_watch', 'sleep_in_armor', ...offered] },
    { fold: 'In town', keys: policy.around('party') ? ['when_dead'] : ['when_dead', 'restock'] },
  ];
}

const inPolicies = (key: string) => `policy.${key}, policies.*.${key}`;

function usualLayouts(usuals: PlainMap, above = ''): [string, Layout][] {
  return Object.entries(usuals).flatMap(([key, usual]): [string, Layout][] =>
    isPlainMap(usual)
      ? [[inPolicies(key), { usual: {} }], ...usualLayouts(usual, `${key}.`)]
      : [[inPolicies(above + key), { usual, ...(String(usual).endsWith('%') && { slider: key }) }]],
  );
}

export const POLICY_LAYOUTS: Layouts = {
  ...Object.fromEntries(usualLayouts(USUAL_POLICY)),
  'policy, policies.*': { first: firstInPolicy },
  // The whole party restocks, or nobody does.
  'party.policy': { barred: ['restock'] },
  stop_when: {
    View: ChoiceField,
    title: 'On an expedition, they stop to rest',
    hint: 'When the next fights call for it',
    words: { never: 'Only for the night', parts: 'When someone runs low…' },
    fresh: { hp_below: '50%' },
  },
  'stop_when.*': { hint: 'Never', slider: ({ key }) => `stop at ${key.name.replace('_below', '')}` },
  pacing: {
    isWide: true,
    words: { ration: 'Spread until the next rest', hoard: 'Saved for danger', spend_all: 'Spent at once' },
  },
  'spend_hit_dice.when_missing': { hint: 'As they judge' },
  slot_recovery: { words: { whole_budget: 'When all of it can be used', first_rest: 'At the first rest' } },
  when_dead: { words: { left: 'Left dead', raised: 'Raised in town', replaced: 'Replaced in town' } },
  activity: { suggested: () => ['none', ...(outline.value?.activities ?? [])], adding: 'Add an activity' },
  long_rest_choice: {
    additions: () => menuOptions().map((option) => [titleOf(option), option]),
    faceOf(pick) {
      const missing = pick.at('when_missing').shown;
      return {
        title: titleOf(pick.at('take').shown),
        note: missing === undefined ? '' : `when ${textOf(missing)} is missing`,
      };
    },
  },
  'long_rest_choice.take': { among: () => choicesOf(menuOptions()) },
};
