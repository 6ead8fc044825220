import { parse } from 'yaml';
import type { PlainMap } from '../../../scenario/read/plain-data.ts';
import type { Advice } from '../../../studies/study.ts';
import { asList, asMap } from './entry.ts';
import { freeName, nameOfRules } from './names.ts';
import { isSame } from './splice/pairing.ts';

/** A proposed rule or way of playing joins the scenario's own, which stay as they are written. */
export function withAdvice(data: PlainMap, { title, yaml }: Advice, usualRules: string): PlainMap {
  const advised = parse(yaml);
  const rule = asList(advised.rules).at(-1);
  if (!rule) return withTactics(data, title, advised.policy);
  const rules = asList(data.rules ?? usualRules);
  const unnamed = (each: unknown) => ({ ...asMap(each), name: undefined });
  if (rules.some((each) => isSame(unnamed(each), unnamed(rule)))) return data;
  return { ...data, rules: [...rules, { ...asMap(rule), name: freeName(nameOfRules(rule), rules.map(nameOfRules)) }] };
}

/** Adds a way of playing that has just these keys. Each that was there plays as before, under every rule set. */
export function withTactics(data: PlainMap, name: string, tactics: PlainMap): PlainMap {
  const shared = Object.entries(asMap(data.policy));
  const policies = Object.entries(asMap(data.policies ?? { default: {} }));
  // A named policy cannot take back a key of the shared one. So such a key moves to the policies that had it.
  const moved = Object.fromEntries(shared.filter(([key]) => !Object.hasOwn(tactics, key)));
  const staying = Object.fromEntries(shared.filter(([key]) => Object.hasOwn(tactics, key)));
  const own = Object.fromEntries(Object.entries(tactics).filter(([key, value]) => !isSame(staying[key], value)));
  const hasMoved = Object.keys(moved).length > 0;
  if (!hasMoved && isSame(asMap(data.policies)[name], own)) return data;

  const others = policies.map(([each, policy]) => [each, hasMoved ? { ...moved, ...asMap(policy) } : policy]);
  const taken = policies.map(([each]) => each);
  return {
    ...data,
    ...(hasMoved && { policy: Object.keys(staying).length > 0 ? staying : undefined }),
    policies: Object.fromEntries([...others, [freeName(name, taken), own]]),
  };
}
