// The clauses of a rule set that a search may change, and what each may become. They are found from its data alone.
import { idOf, wordsOf } from '../../game/names.ts';
import { BENEFIT_KEYS, BENEFITS, type BenefitKey } from '../../mechanics/benefits.ts';
import { restName } from '../../report/rules/names.ts';
import { isPlainMap, valueAt } from '../../scenario/read/plain-data.ts';
import { InputError } from '../../scenario/read/problem.ts';
import { suggest } from '../../scenario/read/suggest.ts';
import type { RuleSet, Scenario } from '../../scenario/scenario.ts';
import type { Rest } from '../../scenario/schema/rest.ts';
import { parseDuration } from '../../scenario/values/duration.ts';
import { clauseNamesIn } from '../attribute/fields.ts';
import { textsOf } from '../question/fields.ts';
import { ANY_AMOUNT, amountsOf, isGiven, namedAmountsIn, plainly, rewritten, type Setting } from './amounts.ts';

export interface Clause {
  /** As `--pin` takes it, such as `long.hit_points`. */
  readonly id: string;
  /** Within a sentence, such as "hit points from the long rest". */
  readonly title: string;
  /** Clauses that work in the same way share it: all lengths, or one benefit in any of the shorter rests. */
  readonly kind: string;
  /** Where a rule file has it. */
  readonly path: readonly string[];
  /** What its author calls it or its rest, such as V11. */
  readonly names: readonly string[];
  /** The first and the last are furthest apart. Some may say what the rule set already does. */
  readonly settings: readonly Setting[];
}

const LENGTHS = ['5m', '10m', '30m', '1h', '2h', '4h', '8h', '12h', '1d', '2d', '3d', '7d'];
const TIMES = [1, 2, 3];
const REMOVED = { remove: true };

const lowered = (title: string) => title.charAt(0).toLowerCase() + title.slice(1);

/** `pools` are the metrics that the party has, such as `pact_slots`. */
export function clausesOf(rules: RuleSet, scenario: Scenario, pools: readonly string[] = []): Clause[] {
  const [longest = ''] = Object.entries(rules.rests).reduce((a, b) => (b[1].length > a[1].length ? b : a));
  const policies = [...scenario.policies, ...scenario.party].map(({ policy }) => policy);
  const wanted = policies.flatMap(({ long_rest_choice = [] }) => long_rest_choice.map(({ take }) => take));
  const general = (path: string[], title: string, settings: Setting[]): Clause => {
    const names = clauseNamesIn(valueAt(rules, path.slice(0, 1)));
    return { id: path.join('.'), title, kind: path.join('.'), path, names, settings };
  };
  return [
    ...Object.entries(rules.rests).flatMap(([id, rest]) => {
      const site = { id, rest, rules, longest, pools, name: `the ${restName(rules.rests, id)}` };
      return [...termsOf(site), ...BENEFIT_KEYS.flatMap((key) => benefitOf(site, key)), ...menuOf(site, wanted)];
    }),
    general(['hit_dice', 'rolled'], 'how hit dice are rolled', plainly('normally', 'with_advantage', 'as_maximum')),
    general(['hit_dice', 'in_a_fight'], 'spending hit dice in a fight', plainly('none', { spend: 1 })),
    general(['dropping', 'gain_exhaustion'], 'the cost of dropping to 0 hit points', plainly(0, 1)),
  ].filter(({ settings }) => settings.length > 0);
}

interface Site {
  readonly id: string;
  readonly rest: Rest;
  readonly rules: RuleSet;
  /** The id of the longest rest. */
  readonly longest: string;
  readonly pools: readonly string[];
  /** Such as "the short rest". */
  readonly name: string;
}

function clauseAt({ id, rest }: Site, within: string[], kind: string, title: string, settings: Setting[]): Clause {
  const along = within.map((_, at) => valueAt(rest, [...within.slice(0, at + 1), 'clause']));
  return {
    id: [id, ...within.filter((step) => step !== 'benefits' && step !== 'gives')].join('.'),
    title,
    kind,
    path: ['rests', id, ...within],
    names: [along.findLast(Boolean) ?? rest.clause].filter((name) => typeof name === 'string'),
    settings,
  };
}

/** When and where a rest can be had. */
function termsOf(site: Site): Clause[] {
  const { id, rest, longest, name } = site;
  const term = (key: string, title: string, settings: Setting[]) => clauseAt(site, [key], key, title, settings);
  const lengths = LENGTHS.map((written) => ({
    written,
    complexity: Math.abs(Math.log2(parseDuration(written) / rest.length)) / 4,
  }));
  const limits = [
    ...TIMES.map((times) => ({ per_day: times })),
    ...(id === longest ? [] : TIMES.map((times) => ({ between: { rest: longest, times } }))),
  ];
  const interruptions = [
    { tolerates: '0m' },
    { tolerates: '1h' },
    { after_stopping: 'start_over' },
    { after_stopping: 'resume' },
  ];
  return [
    term('length', `the length of ${name}`, lengths),
    term('place', `where ${name} can be taken`, plainly('anywhere', 'safe', 'town')),
    term('limit', `the limit on ${name}`, plainly(...(id === longest ? limits.slice(0, 1) : limits), 'none')),
    term('interruption', `what interrupts ${name}`, rest.sleep ? plainly(...interruptions) : []),
    ...Object.entries(rest.hindrances).map(([key, { title = wordsOf(key) }]) =>
      clauseAt(site, ['hindrances', key], 'hindrances', `the rule on ${title}`, plainly(REMOVED)),
    ),
  ];
}

function benefitOf(site: Site, key: BenefitKey): Clause[] {
  const { topic = `${wordsOf(key)} from` } = BENEFITS[key];
  const benefit = site.rest.benefits[key];
  const named = namedAmountsIn(benefit);
  const kind = site.id === site.longest ? key : `${key} sooner`;
  const isShared = Object.values(BENEFITS).filter((each) => each.topic === topic).length > 1;
  const title = `${lowered(topic)} ${site.name}${isShared && !topic.includes(wordsOf(key)) ? ` (${wordsOf(key).replace('hp', 'hit points')})` : ''}`;
  if (named.length === 0) return [clauseAt(site, ['benefits', key], kind, title, settingsOf(site, key, benefit))];
  return named.map(([name, each]) => {
    const settings = ANY_AMOUNT.map((amount) => rewritten(each, amount));
    return clauseAt(site, ['benefits', key, name], kind, `${wordsOf(name)} from ${site.name}`, settings);
  });
}

/** One with no form is tried only where the rule set shows how it is written. */
function settingsOf({ id, rules, longest, pools }: Site, key: BenefitKey, benefit: unknown): Setting[] {
  // What comes in ones, such as a cure, seldom matters. It is added to a shorter rest only if the party spends it.
  const isMinor = BENEFITS[key].form?.presets.length === 0 && !pools.includes(key);
  if (isMinor && benefit === undefined && id !== longest) return [];
  const example: unknown = rules.rests[longest]?.benefits[key] ?? benefit;
  if (BENEFITS[key].form || valueAt(example, ['amount']) !== undefined)
    return amountsOf(key).map((amount) => rewritten(benefit, amount));
  const which = valueAt(example, ['which']);
  if (which === undefined) return isGiven(benefit) && namedAmountsIn(benefit).length === 0 ? plainly('none') : [];
  const parts = ANY_AMOUNT.slice(1, -1).map(({ written: amount }) => ({ written: { which, amount }, complexity: 0.5 }));
  return [...(id === longest ? [] : plainly('none')), ...parts, ...plainly(which)];
}

/** Each option's amount, its removal, and new options. One that a policy names, as `wanted`, stays on the menu. */
function menuOf(site: Site, wanted: readonly string[]): Clause[] {
  const options = Object.entries(site.rest.menu);
  const changed = options.map(([option, { title = wordsOf(option), gives }]) => {
    const given = BENEFIT_KEYS.filter((key) => gives[key] !== undefined);
    const amounts = given
      .filter((key) => isPlainMap(gives[key]) && 'amount' in Object(gives[key]))
      .flatMap((key) =>
        amountsOf(key)
          .filter(({ written }) => written !== 'none')
          .map((amount) => rewritten(gives[key], amount))
          .map(({ written, complexity }) => ({ written: { gives: { [key]: written } }, complexity })),
      );
    const removal = wanted.includes(idOf(option)) || options.length < 3 ? [] : plainly(REMOVED);
    const words = `the pick of ${title} in ${site.name}`;
    return clauseAt(site, ['menu', option], given[0] ?? 'menu', words, [...removal, ...amounts]);
  });
  const added = BENEFIT_KEYS.flatMap((key) => {
    const { form } = BENEFITS[key];
    const isOffered = options.some(([option, { gives }]) => gives[key] !== undefined || idOf(option) === idOf(key));
    if (!form || isOffered || options.length === 0) return [];
    const settings = plainly({ new: true, gives: { [key]: form.onMenu } });
    return [clauseAt(site, ['menu', key], key, `a pick of ${lowered(form.label)} in ${site.name}`, settings)];
  });
  return [...changed, ...added];
}

/** The clauses that some pins hold. A pin is a clause, a rest, a kind such as `length`, or a name such as V11. */
export function pinnedBy(texts: unknown, clauses: readonly Clause[], rules: RuleSet): Clause[] {
  const wordsFor = ({ path, kind, names }: Clause) => {
    const rest = path[0] === 'rests' && path[1] ? [restName(rules.rests, path[1])] : [];
    return [...path, kind, ...names, ...rest].map(idOf);
  };
  const pins = textsOf(texts).flatMap((text) => text.split(',').filter((pin) => pin.trim() !== ''));
  const held = pins.flatMap((pin) => {
    const matching = clauses.filter((clause) => {
      const words = wordsFor(clause);
      const isWithin = pin
        .replace(/^\s*rests\./, '')
        .split('.')
        .map(idOf)
        .every((word) => words.includes(word));
      return isWithin || words.includes(idOf(pin));
    });
    if (matching.length > 0) return matching;
    const ids = clauses.map(({ id }) => id);
    throw new InputError(
      `${rules.name} has no clause "${pin.trim()}" that the search would change.${suggest(pin.trim(), ids)} Pin a rest (${Object.keys(rules.rests).join(', ')}), a kind of clause (length, place, limit, hit_points, slots, menu, ...), or both, as in ${ids[0]}.`,
    );
  });
  return clauses.filter((clause) => held.includes(clause));
}
