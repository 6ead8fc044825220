// Which features a character can use, and what they add all the time.
import { sum } from 'es-toolkit/math';
import type { Roll } from '../../dice/roll.ts';
import { type Aura, Recharge, type Resource } from '../../engine/plan/creature-plan.ts';
import { type Modifiers, Tests } from '../../engine/plan/modifiers.ts';
import { effectOf } from '../../engine/plan/moves.ts';
import { UNARMORED } from '../../engine/rules/belongings.ts';
import { gearWordOf, hasGearFor } from '../../game/gear.ts';
import { isMagic } from '../../scenario/creatures.ts';
import { LIMITS } from '../../scenario/limits.ts';
import type { Character, KnownFeature } from '../../scenario/scenario.ts';
import type { Always } from '../../scenario/schema/effect.ts';
import type { Feature } from '../../scenario/schema/feature.ts';
import { bonusTo, compileModifiers, joined, strengthOf } from '../effects.ts';
import { Figures } from '../formulas.ts';
import { mayFind, workingItems } from '../items.ts';
import type { CreatureSite } from './site.ts';

const RECHARGES = {
  short_rest: Recharge.ShortRest,
  long_rest: Recharge.LongRest,
  day: Recharge.Dawn,
  never: Recharge.Never,
};
const SHIELD_AC = 2;

/** As much of a character or a monster as its features can ask about. */
export type Owner = Pick<
  Character,
  'level' | 'proficiency' | 'abilities' | 'slots' | 'pact_slots' | 'ac' | 'armor' | 'shield' | 'written' | 'policy'
> & {
  /** Nobody reads what a monster spent on each of its features, so they get no places in the ledgers. */
  readonly keepsNoBooks?: boolean;
};

/** A feature of a character, of one of its items, or of the party's supplies. */
export interface Usable extends KnownFeature {
  /** The magic item that has yet to be found, and the supply that it uses up. */
  readonly awaits?: number;
  readonly supply?: number;
  /** How another feature changes this spell, and for how many uses of which resource, if any. */
  readonly alteration?: {
    readonly resource: string | undefined;
    readonly price: number;
    readonly heightens: 'first_save' | 'every_save' | undefined;
    readonly rerollsDice: number;
  };
  readonly isItems?: boolean;
  /** The uses or hit dice that one way of using it spends. */
  readonly paid?: number;
}

/** Those that its armor and main weapon allow. */
export function usablesOf(character: Character, site: CreatureSite): Usable[] {
  return ownedBy(character, site).filter(({ feature }) => hasGearFor(feature, character));
}

export function ownedBy(character: Character, site: CreatureSite): Usable[] {
  const casting = character.features[0]?.casting ?? 'cha';
  const working = workingItems(character, site);
  const fromItems = site.scenario.items.flatMap((item, at): Usable[] => {
    const { id, feature } = item;
    if (!feature || !site.canHave(at)) return [];
    const known = { id, feature, class_level: character.level, casting, isItems: true };
    if (!isMagic(item)) return [{ ...known, supply: at }];
    return working[at] ? [known] : mayFind(character, id, site) ? [{ ...known, awaits: at }] : [];
  });
  return [...character.features, ...fromItems];
}

/** The conditions under which a feature does nothing. */
export function conditionsAgainst({ needs = [], unless = [] }: Feature): string[] {
  const needsArmor = needs.includes('armor') || needs.includes('heavy_armor');
  return [...unless.filter((name) => !gearWordOf(name)), ...(needsArmor ? [UNARMORED] : [])];
}

export function compileResources(usables: readonly Usable[], character: Owner): Resource[] {
  return usables.flatMap((usable) => {
    const { id, feature, isItems = false } = usable;
    if (feature.uses === undefined) return [];
    const figures = Figures.of(character, usable);
    const uses = Math.min(LIMITS.hitPoints, figures.number(feature.uses) ?? 0);
    const recharge = RECHARGES[figures.value<keyof typeof RECHARGES>(feature.recharge) ?? 'long_rest'];
    const shortRestReturns = Math.max(0, figures.number(feature.short_rest_returns) ?? 0);
    return uses > 0
      ? [
          {
            id,
            key: Symbol.for(id),
            title: feature.title ?? id,
            uses,
            recharge,
            shortRestReturns,
            isItems,
            worth: 0,
            demand: 0,
          },
        ]
      : [];
  });
}

/** What a feature changes, with the armor class that it offers to one who wears no armor. */
export function modifiersOf(written: Always, figures: Figures, { armor, shield }: Owner): Partial<Modifiers> {
  const bare = armor.category === 'none' ? figures.number(written.unarmored_ac) : undefined;
  return joined(compileModifiers(written, figures), { baseAc: bare && bare + (shield ? SHIELD_AC : 0) });
}

/** A figure that the author wrote already holds what features always add to it. */
export function alwaysOf(usable: Usable, character: Owner): Partial<Modifiers> {
  const { always, during } = usable.feature;
  if (!always) return {};
  const figures = Figures.of(character, usable);
  if (during !== undefined || usable.awaits !== undefined) return modifiersOf(always, figures, character);
  const { written } = character;
  const counted: Always = {
    ...(written.ac && { ac: undefined, unarmored_ac: undefined }),
    ...(written.initiative && { initiative: undefined }),
    ...(written.bonus && { attack: undefined, weapon_attack: undefined }),
    ...(written.damage && { weapon_damage: undefined }),
    ...(written.count && { extra_attacks: undefined }),
  };
  const attack = written.bonus ? figures.roll(always.attack) : null;
  return joined(
    modifiersOf({ ...always, ...counted }, figures, character),
    bonusTo(Tests.Attacks, attack),
    bonusTo(Tests.Weapons, attack && -attack.bonus),
  );
}

/** `nearest` are the places of its side, from its own outward. */
export function compileAura(usable: Usable, owner: Owner, nearest: readonly number[]): Aura[] {
  const { id, feature, awaits } = usable;
  if (!feature.aura || awaits !== undefined) return [];
  const figures = Figures.of(owner, usable);
  const modifiers = modifiersOf(feature.aura, figures, owner);
  return [
    {
      effect: effectOf(feature.title ?? id, { key: id, strength: strengthOf(modifiers), modifiers }),
      reaches: nearest.slice(0, figures.number(feature.targets)),
      gate: effectOf(id, { unless: conditionsAgainst(feature) }),
    },
  ];
}

type FigureKey =
  | 'critical_dice'
  | 'healer_regains'
  | 'weapon_attack'
  | 'weapon_damage'
  | 'attacks'
  | 'cantrip_damage'
  | 'spell_damage'
  | 'spell_healing';

/** What features give all the time that is worked into a character's attacks and spells before play. */
export class Passives {
  private readonly character: Owner;
  private readonly parts: readonly Usable[];

  constructor(character: Owner, usables: readonly Usable[]) {
    this.character = character;
    this.parts = usables.filter(({ feature, awaits }) => feature.always && awaits === undefined);
  }

  /** Those that add to this spell. */
  for({ feature, class: from }: Usable): Passives {
    const applies = (part: Usable) => {
      const kinds = [feature.school, feature.type, feature.spell, part.class === from && 'own-class'];
      return (part.feature.only_spells ?? []).every((kind) => kinds.includes(kind));
    };
    return new Passives(this.character, this.parts.filter(applies));
  }

  each<Key extends keyof Always>(key: Key): NonNullable<Always[Key]>[] {
    return this.parts.flatMap(({ feature }) => (feature.always?.[key] ? [feature.always[key]] : []));
  }

  figures(key: FigureKey, slot = 0): number[] {
    return this.having(key).flatMap(
      (part) => Figures.of(this.character, part, slot).number(part.feature.always?.[key]) ?? [],
    );
  }

  sum(key: FigureKey, slot = 0): number {
    return sum(this.figures(key, slot));
  }

  /** Without what holds only during something else. */
  steady(key: FigureKey): number {
    const parts = this.parts.filter(({ feature }) => feature.during === undefined);
    return new Passives(this.character, parts).sum(key);
  }

  get weaponDie(): Roll | undefined {
    const rolls = this.having('weapon_die').flatMap(
      (part) => Figures.of(this.character, part).roll(part.feature.always?.weapon_die) ?? [],
    );
    return rolls.sort((a, b) => b.mean - a.mean)[0];
  }

  private having(key: keyof Always): Usable[] {
    return this.parts.filter(({ feature }) => feature.always?.[key] !== undefined);
  }
}
