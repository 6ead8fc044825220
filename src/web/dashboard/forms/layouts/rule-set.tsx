import { capitalize, idOf, wordsOf } from '../../../../game/names.ts';
import { EXHAUSTION } from '../../../../game/tracks.ts';
import { PRESETS } from '../../../../mechanics/benefit-kind.ts';
import { BENEFIT_KEYS, BENEFITS } from '../../../../mechanics/benefits.ts';
import { carried } from '../../page/carried.ts';
import { Tick } from '../../parts/choosers.tsx';
import { Fold } from '../../parts/fold.tsx';
import { type Choice, textOf, titleOf } from '../../parts/titles.ts';
import { asList, asMap } from '../../text/entry.ts';
import type { Addition } from '../general/adder.tsx';
import { ChoiceField } from '../general/choice-field.tsx';
import { Subheading } from '../general/field.tsx';
import { Switch } from '../general/groups.tsx';
import type { Layout, Layouts, ViewProps } from '../general/layout.ts';
import { REMOVED, type Setting } from '../general/setting.ts';
import { RenamingField } from '../general/typed-field.tsx';
import { minutesIn, saysSomething } from '../general/values.ts';
import { namesOf } from './known-names.ts';

const NONE_OR_ALL: Choice[] = [
  ['none', 'None'],
  ['all', 'All'],
];
const ONE: Choice = [1, 'One'];
/** The Dungeon Master's Guide's, by spell level. */
const SPELL_POINT_COSTS = { 1: 2, 2: 3, 3: 5, 4: 6, 5: 7, 6: 9, 7: 10, 8: 11, 9: 13 };

function Name({ setting }: ViewProps) {
  const at = setting.entry.path[1];
  return (
    <RenamingField
      setting={setting}
      named={{ ruleSet: typeof at === 'number' ? at : 0 }}
      name={textOf(setting.entry.value)}
    />
  );
}

/** The rule set that it changes, and the variants that lie between. */
function Basis({ setting }: ViewProps) {
  const { ruleSets } = carried('catalog');
  const [root, ...variants] = asList(setting.entry.value);
  const shortest = (all: unknown[]) => (all.length === 1 ? all[0] : all);
  const first = setting.with({
    entry: setting.entry.as(
      (all) => asList(all)[0],
      (base) => shortest([base, ...variants.filter((each) => each !== base)]),
    ),
    key: { shape: {} },
    layout: { among: () => ruleSets.map(({ name, title }) => [name, title]), isWide: true },
  });
  const toggle = (name: string, isOn: boolean) =>
    setting.write(shortest([root, ...(isOn ? [...variants, name] : variants.filter((each) => each !== name))]));
  return (
    <>
      <ChoiceField setting={first} />
      {root !== undefined && (
        <Fold title="Mix in a variant" note={variants.map((each) => textOf(asMap(each).name ?? each)).join(', ')}>
          {ruleSets
            .filter(({ isVariant, name }) => isVariant && name !== root)
            .map(({ name, title }) => (
              <Tick key={name} label={title} isOn={variants.includes(name)} onChange={(isOn) => toggle(name, isOn)} />
            ))}
        </Fold>
      )}
    </>
  );
}

const lengthOf = (rest: Setting | undefined) => minutesIn(rest?.at('length').shown) ?? 0;
const titleOfRest = (rest: Setting) => textOf(rest.at('title').shown ?? wordsOf(rest.key.name));

/** The other rests of the rule set, the longest first. */
function otherRests(within: Setting): Setting[] {
  const rests = within.around('rests');
  return (rests?.names.map((name) => rests.named(name)) ?? [])
    .filter((rest) => rest.key.name !== restNameAround(within) && !rest.isRemoved)
    .sort((a, b) => lengthOf(b) - lengthOf(a));
}

function firstInLimits(limit: Setting): string[] {
  const isLongest = lengthOf(otherRests(limit)[0]) <= lengthOf(limit.parent);
  return isLongest ? ['per_day'] : ['per_day', 'between'];
}

function titleOfBetween(between: Setting): string | undefined {
  const others = otherRests(between);
  const other = others.find(({ key }) => key.name === between.at('rest').shown) ?? others[0];
  return other && `At most so many between ${titleOfRest(other)}s`;
}

/** The word `none` lifts each limit that is inherited, so that the others stay lifted when one is set again. */
function limitsOf(rest: Setting): Setting {
  const limit = rest.at('limit');
  const lifted = Object.keys(asMap(limit.entry.usual)).map((key) => [key, REMOVED]);
  const inFull = (written: unknown) => (typeof written === 'string' ? Object.fromEntries(lifted) : written);
  return limit.with({ entry: limit.entry.as(inFull) });
}

const restNameAround = ({ entry: { path } }: Setting) => path[path.indexOf('rests') + 1];
const onMenus = (menu: Setting) =>
  BENEFIT_KEYS.flatMap((key): Addition[] => {
    const { form } = BENEFITS[key];
    const isOffered = menu.names.some((name) => idOf(name) === idOf(key));
    return form && !isOffered ? [[titleOf(key), { [key]: { gives: { [key]: form.onMenu } } }]] : [];
  });

/** A rest's own benefits, those of an option or at 0 hit points, and those that a hindrance puts in their place. */
const givenBy = (key: string) => `benefits.${key}, menu.*.gives.${key}, at_zero_hp.gives.${key}`;
const inBenefits = (key: string) => `${givenBy(key)}, instead.${key}`;

const EVERY_BENEFIT = BENEFIT_KEYS.flatMap((key): [string, Layout][] => {
  const { presets = [] } = BENEFITS[key].form ?? {};
  return [
    [inBenefits(key), { first: ['at_least', 'at_most', 'only_if', 'costs'] }],
    [
      inBenefits(`${key}.amount`),
      {
        presets: [...NONE_OR_ALL, ...(presets.length > 0 ? presets : [ONE])],
        slider: (amount) => `${restNameAround(amount)} ${key}`,
      },
    ],
    [givenBy(`${key}.amount`), { usual: 'none' }],
  ];
});

const RULE_SET: Layout = {
  first: [
    'name',
    'extends',
    'rests',
    <Subheading key="any" title="At any time" />,
    'hit_dice',
    'dropping',
    'dying',
    'tracks',
    { fold: 'Notes and sources', keys: ['title', 'about', 'caution', 'edition', 'readings'] },
  ],
  more: 'Other rules…',
};

/** Laid over those that every benefit has. */
const PARTICULAR_BENEFITS: Layouts = {
  [inBenefits('features')]: { title: 'Features recharged', first: ['amount', 'only_if', 'costs'] },
  [inBenefits('magic_items')]: { first: ['only_if', 'costs'] },
  [inBenefits('slots')]: { first: ['counted_in', 'up_to_level', 'only_if', 'costs'] },
  [inBenefits('treatment')]: {
    first: ['gear', 'within', 'hit_dice', 'check'],
    fresh: { gear: 'healers-kit', check: { skill: 'medicine', dc: 12 }, within: '1h' },
  },
  [`${givenBy('features.which')}, ${givenBy('magic_items.which')}`]: { usual: 'none' },
  [givenBy('features.amount')]: { usual: 'all' },
  'features.which': { words: { short_rest: 'Short-rest features', long_rest: 'All features' } },
  'features.amount, short_rest_amount, items_amount, daily_amount, other_casters, resources.*.amount, tracks.*.amount':
    {
      presets: [...NONE_OR_ALL, ...PRESETS.sharesOf('maximum').slice(0, 2), PRESETS.proficiency],
    },
};

const RULES: Layouts = {
  '.rules': { each: RULE_SET },
  '.rules.name': { View: Name, isNeeded: true, hint: 'House rule' },
  '.rules.extends': { View: Basis, isNeeded: true },
  'new, remove': { isHidden: true },

  rests: {
    isOpen: true,
    additions: [['Another kind of rest', { breather: undefined }]],
    adding: 'Or name one',
  },
  'rests.*': {
    isOpen: true,
    fresh: { length: '10m', benefits: { spend_hit_dice: 1 } },
    spread: limitsOf,
    first: [
      'length',
      'place',
      'limit',
      'benefits',
      { fold: 'When it can be taken', keys: ['at_zero_hp', 'up_to', 'only_if'] },
      { fold: 'Sleep and interruptions', keys: ['sleep', 'ends_temp_hp', 'watch', 'interruption'] },
    ],
    more: (rest) => (saysSomething(rest.at('menu')) ? 'More about this rest…' : 'A menu, hindrances and more…'),
  },
  'rests.*.length': { slider: (length) => `${restNameAround(length)} rest length` },
  'rests.*.place': { words: { safe: 'A safe place', town: 'Only in town' } },
  'rests.*.at_zero_hp': { words: { allowed: 'Can rest', denied: 'Cannot rest', parts: 'Gets less…' } },
  'rests.*.includes': { View: Switch, fresh: (includes) => ({ rest: otherRests(includes).at(-1)?.key.name }) },
  'rests.*.interruption': { isOpen: true },
  'includes.rest, between.rest, counts_as': {
    among: (name) => otherRests(name).map((rest) => [rest.key.name, capitalize(titleOfRest(rest))]),
  },
  limit: { first: firstInLimits },
  'limit.clause': { title: 'Clause of its limits' },
  'limit.per_day': { slider: (most) => `${restNameAround(most)} rests a day` },
  'limit.between': {
    title: titleOfBetween,
    first: ['times', 'rest'],
    fresh: (between) => ({ rest: otherRests(between)[0]?.key.name, times: 2 }),
  },
  'between.times': { title: 'At most', slider: (most) => `${restNameAround(most)} rests between` },
  'between.rest': { title: 'Counted anew after each' },
  'rests.*.benefits': {
    title: 'What it gives',
    isOpen: true,
    first: ['hit_points', 'spend_hit_dice', 'hit_dice', 'slots', 'features', 'exhaustion'],
  },
  'rests.*.benefits, menu.*.gives, at_zero_hp.gives, instead': { more: 'Other benefits…' },
  'benefits.*.costs, gives.*.costs, instead.*.costs, resources.*.costs, tracks.*.costs, costs_each': {
    first: ['hit_dice', 'hit_points', 'gear', 'gain_exhaustion'],
  },
  'instead.*': { hint: 'As the rest gives' },
  menu: { additions: onMenus, adding: 'Or name an option' },
  'menu.*': { first: ['gives'], more: 'More about this option…' },
  hindrances: { title: 'What can spoil it', adding: 'Name a hindrance' },
  'hindrances.*': {
    fresh: { in_place: ['unsafe'], benefits: 'lost' },
    first: ['in_armor', 'in_place', 'benefits', 'unless_check'],
  },
  activities: { title: 'Work before it', adding: 'Name an activity' },
  'activities.*': { fresh: { gives: { recipe: 'meal' } } },

  '.rules.hit_dice': { first: ['rolled', 'heal_at_least', 'heals'] },
  'hit_dice.rolled': { words: { as_maximum: 'Always the maximum' } },
  dropping: { title: 'Dropping to 0 hit points' },
  'dropping.gain_exhaustion': { slider: 'exhaustion for dropping' },
  dying: { first: ['dc', 'successes', 'failures'] },
  '.rules.spell_points': { fresh: { costs: SPELL_POINT_COSTS } },
  '.rules.tracks, .rules.gear, readings': { addsFreely: true },
  '.rules.tracks': { title: 'Exhaustion and other tracks' },
  '.rules.tracks.*': {
    first: ['levels', 'kills', 'gained', 'removed', 'each_level', 'from_level'],
    fresh: ({ key }) => (idOf(key.name) === EXHAUSTION ? {} : { levels: 6 }),
  },
  '.rules.gear.*': { fresh: ({ key }) => (namesOf('items').includes(idOf(key.name)) ? {} : { new: true, uses: 1 }) },
  'readings.*': { fresh: { says: 'How we read it.', fields: ['rests'] } },
};

export const RULE_SET_LAYOUTS = [Object.fromEntries(EVERY_BENEFIT), PARTICULAR_BENEFITS, RULES];
