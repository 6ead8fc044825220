import { idOf } from '../../game/names.ts';
import { builtinFile } from '../builtins.ts';
import { isPlainMap, type PlainMap } from '../read/plain-data.ts';
import { eachMap, type Spot } from '../read/spot.ts';
import { suggest } from '../read/suggest.ts';
import { builtinRuleSetNames } from '../rules/layers.ts';
import { isSet } from '../rules/merge.ts';
import { entryMarks } from '../schema/rest.ts';
import type { IdleKeys } from './idle-keys.ts';

/** Judges what a variant passes over or takes away. `base` is the rules that its `changes` are about to be laid over. */
export function checkMarks(base: unknown, changes: PlainMap, spot: Spot, idle: IdleKeys): void {
  const inherited = new Map(Object.entries(isPlainMap(base) ? base : {}).map(([key, old]) => [idOf(key), old]));
  for (const [key, change] of Object.entries(changes)) {
    if (!isPlainMap(change)) continue;
    const here = spot.at(key);
    const old = inherited.get(idOf(key));
    if (isSet(change.if_present) && !isSet(change.new)) {
      // A variant is meant to pass over what only some rule sets have, but nothing has a misspelled name.
      const isUnheardOf = old === undefined && !isShipped(here);
      const reason = 'no rule set has it, so "if_present" passes over it.';
      idle.judge(here, `"${key}"`, isUnheardOf && reason, () => suggest(key, Object.keys(base ?? {})));
    }
    if (!isSet(change.remove)) checkMarks(isSet(change.new) ? undefined : old, change, here, idle);
    else if (!isSet(change.new)) {
      for (const other of Object.keys(change).filter((each) => !Object.hasOwn(entryMarks, each))) {
        idle.judge(here.at(other), `"${other}"`, `"remove" takes all of "${key}" away. Keep one of the two.`);
      }
    }
  }
}

let shipped: Set<string> | undefined;

/** Whether a shipped rule set has an entry of this name and kind. */
function isShipped(spot: Spot): boolean {
  const nameOf = ({ path }: Spot) => path.slice(-2).map(String).map(idOf).join(' ');
  if (!shipped) {
    const names = new Set<string>();
    const ruleSets = builtinRuleSetNames().map((name) => builtinFile(`rules/${name}`));
    eachMap(ruleSets, spot.inOptions, (map, where) => {
      for (const key of Object.keys(map)) names.add(nameOf(where.at(key)));
    });
    shipped = names;
  }
  return shipped.has(nameOf(spot));
}
