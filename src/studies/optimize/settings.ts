import { addedByClasses, benefitsIn, costHitDice, type Offer, offeredBy, restsOf } from '../../scenario/idle/survey.ts';
import type { Character, Day, RuleSet } from '../../scenario/scenario.ts';
import { type Policy, policySchema } from '../../scenario/schema/policy.ts';
import type { MenuOption } from '../../scenario/schema/rest.ts';

/** A policy key, and the values worth trying. `undefined` leaves it to the default. */
export interface Setting {
  readonly key: keyof Policy;
  readonly title: string;
  readonly values: Policy[keyof Policy][];
}

const SHARES_MISSING = ['10%', '25%', '50%', '75%'];

/** From the boldest to the most wary. */
const RETREATS = [
  'never',
  { flee_below: '10%', flee_when_down: '75%', skip_below: '15%' },
  { flee_below: '10%', flee_when_down: '75%' },
  { skip_below: '15%' },
  { skip_below: '50%' },
  { flee_below: '40%', skip_below: '50%' },
  { flee_below: '40%', flee_when_down: '25%', skip_below: '50%' },
  { flee_below: '55%', flee_when_down: '25%', skip_below: '75%' },
];

const STOPS = [
  'never',
  ...['25%', '50%', '75%'].flatMap((hp_below) => [
    { hp_below },
    ...['25%', '50%'].map((slots_below) => ({ hp_below, slots_below })),
  ]),
  { hp_below: '90%', slots_below: '75%' },
];

/** `when_dead` is not among them: it is the game master's to say. */
export function settingsUnder(rules: RuleSet, days: readonly Day[], party: readonly Character[]): Setting[] {
  const activities = [...new Set(Object.values(rules.rests).flatMap((rest) => Object.keys(rest.activities)))];
  const spending = [1, ...SHARES_MISSING].map((when_missing) => ({ when_missing }));
  const written: [keyof Policy, string, unknown[]][] = [
    ['stop_when', 'When to stop and rest', days.some(({ kind }) => kind === 'expedition') ? STOPS : []],
    ['pacing', 'Pacing', ['spend_all', 'hoard']],
    ['retreat', 'When to retreat', RETREATS],
    ['long_rest_choice', 'The nightly pick', pickOrders(rules, party)],
    ['spend_hit_dice', 'When to spend hit dice', [...spending, { order: 'smallest' }, 'never']],
    ['keep_hit_dice', 'Hit dice kept for healing', anyCostsHitDice(rules, party) ? ['25%', '50%', '100%'] : []],
    ['healing_magic', 'Healing magic', [false]],
    ['heal_in_fights_below', 'Healing in fights', ['0%', '25%']],
    ['heal_between_fights_below', 'Healing between fights', ['0%', '25%', '50%']],
    ['heal_before_resting', 'Healing before a rest', [false]],
    ['slot_recovery', 'When to recover slots', ['first_rest']],
    ['sleep_in_armor', 'Sleeping in armor', [true]],
    ['keep_watch', 'Keeping watch', [false]],
    ['activity', 'Work before sleep', activities.map((first) => withFirst([first], activities))],
    ['use_inspiration', 'Using inspiration', [false]],
  ];
  return written
    .filter(([, , values]) => values.length > 0)
    .map(([key, title, values]) => ({
      key,
      title,
      values: [undefined, ...values.map((value) => policySchema.parse({ [key]: value })[key])],
    }));
}

/** Players who heal at every scratch, always pick hit points, hold nothing back and never run. */
export function naivePolicy(rules: RuleSet, party: readonly Character[] = []): Policy {
  const { healing, all } = optionsOf(rules, party);
  return policySchema.parse({
    spend_hit_dice: { when_missing: 1 },
    ...(all.length > 0 && { long_rest_choice: withFirst(healing, all) }),
    pacing: 'spend_all',
    slot_recovery: 'first_rest',
    retreat: 'never',
  });
}

/** `own` are those that the party's classes add. */
function optionsOf(rules: RuleSet, party: readonly Character[]) {
  const entriesIn = (offers: Offer[]) => offers.flatMap(({ menu = {} }) => Object.entries(menu));
  const common = entriesIn(restsOf(rules));
  const added = common.length > 0 ? entriesIn(addedByClasses(party)) : [];
  const menu = new Map<string, MenuOption>([...common, ...added]);
  const all = [...menu.keys()];
  return {
    all,
    own: [...new Set(added.map(([id]) => id))],
    healing: all.filter((id) => menu.get(id)?.gives.hit_points).slice(0, 1),
  };
}

/** Each option first, every class's own first, and each of those unless the wounds are deep. */
function pickOrders(rules: RuleSet, party: readonly Character[]): unknown[][] {
  const { healing, own, all } = optionsOf(rules, party);
  const firsts = [...all.map((first) => [first]), ...(own.length > 1 ? [own] : [])];
  const plain = firsts.map((first) => withFirst([...first, ...healing], all));
  const guarded = healing.flatMap((take) =>
    ['25%', '50%'].flatMap((when_missing) =>
      plain.filter(([first]) => first !== take).map((order) => [{ take, when_missing }, ...order]),
    ),
  );
  return all.length > 1 ? [...plain, ...guarded] : [];
}

function anyCostsHitDice(rules: RuleSet, party: readonly Character[]): boolean {
  return [...restsOf(rules).flatMap(benefitsIn), ...addedByClasses(party).flatMap(offeredBy)].some(costHitDice);
}

function withFirst(first: string[], all: string[]): string[] {
  return [...new Set([...first, ...all])];
}
