// A draft is a rule file. It is read as any other is, so the file that is handed over plays as it was scored.
import { IdleKeys } from '../../scenario/idle/idle-keys.ts';
import { isPlainMap, type PlainMap, valueAt } from '../../scenario/read/plain-data.ts';
import { InputError } from '../../scenario/read/problem.ts';
import { Spot } from '../../scenario/read/spot.ts';
import { stackOf } from '../../scenario/rules/layers.ts';
import { resolveRuleSet } from '../../scenario/rules/rule-set.ts';
import { type Standalone, standaloneOf } from '../../scenario/rules/standalone.ts';
import type { RuleSet, Scenario } from '../../scenario/scenario.ts';
import { substanceOf } from '../attribute/fields.ts';
import { firstFew } from '../racing.ts';
import { isGiven, namedAmountsIn, type Setting } from './amounts.ts';
import type { Clause } from './clauses.ts';

export interface Change extends Setting {
  readonly clause: Clause;
  /** It goes as far as the clause can in one direction, so it is tried before those between. */
  readonly isEnd: boolean;
}

/** Gifts, which a game can do without. Anything else that rests return must go on returning somehow. */
const EXTRAS = new Set(['temp_hp', 'inspiration', 'treatment']);
/** So few settings may have no order, and are all ends. */
const FEW = 4;
/** Either will do. */
const HEALING = new Set(['hit_points', 'spend_hit_dice']);

export function standaloneOrRefuse(rules: RuleSet): Standalone {
  const written = standaloneOf(rules);
  if (written !== undefined) return written;
  throw new InputError(`To change "${rules.name}", the study needs the scenario as it was loaded, and not a copy.`);
}

/** Writes variants of one rule set. */
export class Drafter {
  private readonly head: PlainMap;

  constructor(
    readonly base: RuleSet,
    { edition }: Scenario,
  ) {
    // Played alone, a rule set sets the edition.
    this.head = {
      extends: standaloneOrRefuse(base),
      ...(edition.name !== base.edition && { edition: Number(edition.name) }),
    };
  }

  fileOf(changes: readonly Change[]): PlainMap {
    const file = { ...this.head };
    for (const { clause, written } of changes) {
      let parent: PlainMap = file;
      for (const step of clause.path.slice(0, -1)) {
        if (!isPlainMap(parent[step])) parent[step] = {};
        parent = parent[step] as PlainMap;
      }
      parent[`${clause.path.at(-1)}`] = written;
    }
    return file;
  }

  /** Undefined where the changes make no rule set, or one that no table would play. */
  rulesOf(changes: readonly Change[], name: string): RuleSet | undefined {
    const { game, defines } = this.base;
    const spot = new Spot();
    const stack = stackOf({ name, ...this.fileOf(changes) }, spot, noFiles, this.base.edition);
    const rules = stack && resolveRuleSet(stack, {}, new Set(), new IdleKeys())?.rules;
    try {
      spot.throwIfWrong();
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
    if (!rules || orderOf(rules) !== orderOf(this.base)) return undefined;
    const returned = returnedBy(rules);
    return returnedBy(this.base).every((each) => returned.includes(each)) ? { ...rules, game, defines } : undefined;
  }

  /** Those of a clause's settings that can stand alone, and say something new. */
  changesTo(clause: Clause): Change[] {
    const at = (rules: RuleSet) => substanceOf(valueAt(rules, clause.path));
    const valid = clause.settings.flatMap((setting) => {
      const change = { ...setting, clause, isEnd: false };
      const rules = this.rulesOf([change], 'draft');
      return rules ? { change, isNew: at(rules) !== at(this.base) } : [];
    });
    return valid.flatMap(({ change, isNew }, place) =>
      isNew ? { ...change, isEnd: place === 0 || place === valid.length - 1 || valid.length <= FEW } : [],
    );
  }
}

function noFiles(): never {
  throw new InputError('A draft names no files.');
}

/** A short rest stays shorter than a long one. */
function orderOf({ rests }: RuleSet): string {
  const lengths = Object.values(rests).map(({ length }) => length);
  return lengths.map((own) => lengths.filter((other) => other < own).length).join();
}

function returnedBy({ rests }: RuleSet): string[] {
  return Object.values(rests)
    .flatMap(({ benefits, menu }) => [benefits, ...Object.values(menu).map(({ gives }) => gives)])
    .flatMap((benefits) => Object.entries(benefits))
    .flatMap(([key, benefit]) => {
      const named = namedAmountsIn(benefit);
      if (named.length > 0) return named.flatMap(([name, each]) => (isGiven(each) ? `${key}.${name}` : []));
      return !isGiven(benefit) || EXTRAS.has(key) ? [] : HEALING.has(key) ? 'healing' : key;
    });
}

/** A house rule, as far as a search needs to know it. */
export interface Rule {
  readonly changes: readonly Change[];
}

const kindsOf = ({ changes }: Rule) => [...new Set(changes.map(({ clause }) => clause.kind))].sort();

/** Two rules differ in kind when no kind of clause is changed by both. No rule differs so from the one of no changes. */
export function differInKind(a: Rule, b: Rule): boolean {
  const [ours, theirs] = [kindsOf(a), kindsOf(b)];
  return ours.length > 0 && theirs.length > 0 && ours.every((kind) => !theirs.includes(kind));
}

/** The first few of some ranked rules, passing over those whose kinds of clause have been taken `alike` times. */
export function variedFew<Item extends Rule>(ranked: readonly Item[], count: number, alike: number): Item[] {
  return firstFew(ranked, count, alike, (rule) => kindsOf(rule).join());
}
