import { idOf } from '../../game/names.ts';
import { Spot } from '../../scenario/read/spot.ts';
import { openCompendium } from '../../scenario/resolve/compendium.ts';
import type { KnownFeature } from '../../scenario/scenario.ts';
import type { EditionName } from '../../scenario/schema/edition.ts';
import { importClasses } from './classes.ts';
import { resolveEntry, withoutBlanks } from './entry.ts';
import { Notes } from './notes.ts';
import type { SheetClass, Source } from './sheet.ts';

/** Features that the class files hold under another name. */
const PLAYED_AS = new Map([
  ['improved-divine-smite', 'radiant-strikes'],
  ['superior-critical', 'improved-critical'],
  ['rage-damage', 'rage'],
  ['raging', 'rage'],
]);

/** A name may carry its source, as in "Extra Attack (Fighter)" or "Invocation: Thirsting Blade". */
export function sourceNamed(name: string, identifier = ''): Source {
  const ids = [identifier, name, name.replace(/^.*(:| - )|\(.*/g, '')].map(idOf).filter(Boolean);
  return { name, ids: [...new Set(ids.map((id) => PLAYED_AS.get(id) ?? id))] };
}

/** The features and spells that Longrest plays from its own data, whatever the sheet says of them. */
export class Played {
  private readonly known: readonly KnownFeature[];

  constructor(known: readonly KnownFeature[]) {
    // What a fighting style adds all the time must be in the written figure, as the class adds nothing to that.
    this.known = known.filter(
      ({ feature: { always } }) => !(always?.ac || always?.weapon_attack || always?.weapon_damage),
    );
  }

  /** Mistakes in the classes are reported when the whole entry is checked. */
  static by(classes: SheetClass[], edition: EditionName): Played {
    const spot = new Spot();
    const { keys, own } = importClasses(classes, openCompendium(edition, {}, spot), new Notes(), spot);
    return new Played(resolveEntry(withoutBlanks(keys), edition, own, spot)?.features ?? []);
  }

  /** Those that add damage to a hit. */
  get riders(): KnownFeature[] {
    return this.known.filter(({ feature }) => feature.when === 'hit' && feature.damage !== undefined);
  }

  has(source: Source): boolean {
    return this.find(source) !== undefined;
  }

  /** Whether it is used during a fight, on top of the written figures, which therefore must not hold it. */
  isOnTop(source: Source): boolean {
    const feature = this.find(source)?.feature;
    return feature !== undefined && !feature.always && !feature.all_day;
  }

  private find({ ids }: Source): KnownFeature | undefined {
    return this.known.find(({ id, feature }) => ids.includes(id) || ids.includes(idOf(feature.title ?? id)));
  }
}
