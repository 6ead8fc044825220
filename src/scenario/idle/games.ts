import { idOf, idOrName } from '../../game/names.ts';
import { builtinNames } from '../builtins.ts';
import { isPlainMap, type PlainMap, valueAt } from '../read/plain-data.ts';
import type { Spot } from '../read/spot.ts';
import type { ResolvedGame } from '../resolve/games.ts';
import { idsDefinedIn, KINDS_OF_DEFINITION } from '../rules/definitions.ts';
import type { LocatedRuleSet } from '../rules/rule-set.ts';
import type { IdleKeys } from './idle-keys.ts';

/** Judges definitions as wholes where rule files have some. `data` is the scenario's, at `spot`. */
export function checkGames(games: readonly ResolvedGame[], data: PlainMap, spot: Spot, idle: IdleKeys): void {
  for (const kind of KINDS_OF_DEFINITION) {
    for (const { playedBy, compendium } of games) {
      // A whole game holds more than any one party uses.
      for (const id of idsDefinedIn(playedBy[0]?.definitions ?? [], kind)) {
        const here = compendium.spotOf(kind, id);
        if (here) idle.note(here, false);
      }
    }
    for (const name of isPlainMap(data[kind]) ? Object.keys(data[kind]) : []) {
      const id = idOrName(name);
      const isReplacedIn = ({ playedBy: [located] }: ResolvedGame) => {
        const layers = located?.definitions ?? [];
        const own = layers.flatMap(({ data }) => Object.values(valueAt(data, [kind]) ?? {}));
        const isExtended = own.some((each) => idOf(String(valueAt(each, ['extends']) ?? '')) === id);
        return idsDefinedIn(layers, kind).includes(id) && !isExtended;
      };
      if (games.every(isReplacedIn))
        idle.judge(
          spot.at(kind, name),
          `"${name}"`,
          'each rule set in this run defines its own, which takes its place.',
        );
    }
  }
}

/** A rule file changes its rests key by key, so its author may well expect the same of a shipped class. */
export function checkEmptiedClasses({ definitions }: LocatedRuleSet, idle: IdleKeys): void {
  for (const [at, { data, spot }] of definitions.entries()) {
    const earlier = idsDefinedIn(definitions.slice(0, at), 'classes');
    for (const [name, written] of Object.entries(valueAt(data, ['classes']) ?? {})) {
      const id = idOf(name);
      if (!builtinNames('classes').includes(id) || earlier.includes(id) || !isPlainMap(written)) continue;
      const isMeant = ['extends', 'features', 'new', 'remove', 'if_present'].some((key) => key in written);
      const message = `This takes the place of the whole ${id}, and has no features. To change the ${id}, add "extends: ${id}".`;
      idle.note(spot.at('classes', name, Object.keys(written)[0] ?? ''), !isMeant && message);
    }
  }
}
