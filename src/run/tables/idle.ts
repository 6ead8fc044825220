import { partition } from 'es-toolkit/array';
import type { Counter } from '../../compile/ledger-layout.ts';
import { RestCount } from '../../engine/plan/ledger.ts';
import { withArticle } from '../../game/names.ts';
import { restNamed, restTitle } from '../../scenario/rules/rest-names.ts';
import type { RuleSet } from '../../scenario/scenario.ts';
import type { IdleClause } from '../results.ts';
import type { ArmBooks } from './books.ts';
import { DENIALS } from './rests.ts';

/** What never came into play under one rule set, whatever the policy. `arms` are that rule set's. */
export function findIdleClauses(arms: ArmBooks[], nobodySurvives: () => boolean): IdleClause[] {
  const { rules, ledgerLayout } = arms[0]!;
  const count = ({ kind, rest, title }: Counter, offset = 0) =>
    arms.reduce((sum, arm) => {
      const counter = arm.ledgerLayout.counters.find(
        (own) => own.kind === kind && own.rest === rest && own.title === title,
      );
      return sum + (counter ? arm.party.mean(counter.at + offset) : 0);
    }, 0);

  const rests = ledgerLayout.counters.filter(({ kind }) => kind === 'rest');
  const neverHad = rests.filter((rest) => count(rest, RestCount.Taken) + count(rest, RestCount.Included) === 0);
  const found = neverHad.map((rest): IdleClause => {
    const reasons = Object.entries(DENIALS).filter(([why]) => count(rest, RestCount.Denied + Number(why)) > 0);
    const broken = count(rest, RestCount.Interrupted) > 0 ? ['it was interrupted'] : [];
    const why =
      [...broken, ...reasons.map(([, reason]) => reason)].join('; ') ||
      `no pause called for one${nobodySurvives() ? ' before the whole party was dead' : ''}`;
    return {
      rules: rules.name,
      kind: 'rest',
      message: `Under ${rules.name} the party never had ${withArticle(rest.title)}: ${why}.`,
      clauses: [],
    };
  });

  const possible = ledgerLayout.counters.filter(
    ({ kind, rest }) => kind !== 'rest' && !neverHad.some(({ title }) => title === rest),
  );
  const hasFired = (counter: Counter) =>
    count(counter) + (counter.kind === 'hindrance' || counter.kind === 'activity' ? count(counter, 1) : 0) > 0;
  const [fired, unused] = partition(possible, hasFired);
  const undisturbed = rests.every((rest) => count(rest, RestCount.Interrupted) === 0)
    ? ['stopping a rest by an interruption']
    : [];
  const names = [...describe(unused, fired, rules.rests), ...undisturbed];
  if (names.length === 0) return found;
  return [
    ...found,
    {
      rules: rules.name,
      kind: 'clause',
      message: `Under ${rules.name} these clauses never fired: ${names.join('; ')}.`,
      clauses: names,
    },
  ];
}

/** The titles of the rests that the one with this title includes, the nearest first. */
function includedIn(rests: RuleSet['rests'], title: string): string[] {
  const name = Object.entries(rests).find(([key]) => restTitle(rests, key) === title)?.[1].includes?.rest;
  const inner = restNamed(rests, name);
  if (inner === undefined) return [];
  const innerTitle = restTitle(rests, inner);
  return [innerTitle, ...includedIn(rests, innerTitle)];
}

/** A menu's options are named together, and an effect that is idle in every rest that has it is named once. */
function describe(unused: Counter[], fired: Counter[], rests: RuleSet['rests']): string[] {
  const groups = new Map<string, Counter[]>();
  for (const counter of unused) {
    const { kind, rest, title, clause } = counter;
    const firesIn = fired.flatMap((other) => (other.kind === kind && other.title === title ? other.rest : []));
    // An included rest comes first, and may leave this one nothing to give.
    const earlier = includedIn(rests, rest).find((each) => firesIn.includes(each));
    const beyond = earlier && kind === 'effect' ? `, beyond what its ${earlier} gives` : '';
    const where = rest && firesIn.length > 0 ? ` in ${withArticle(rest)}${beyond}` : '';
    const key = kind === 'option' ? `${kind} ${clause}${where}` : `${title}${where}`;
    groups.set(key, [...(groups.get(key) ?? []), { ...counter, rest: where }]);
  }
  return [...groups.values()].map((group) => {
    const { kind, rest } = group[0]!;
    const titles = [...new Set(group.map(({ title }) => title))].join(', ');
    const clauses = [...new Set(group.map(({ clause }) => clause))].filter(Boolean).join(', ');
    return `${kind === 'option' ? 'picking ' : ''}${titles}${rest}${clauses && ` (${clauses})`}`;
  });
}
