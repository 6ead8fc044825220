import { sumBy } from 'es-toolkit/math';
import type { DiceSum } from '../../formula/evaluate.ts';
import { ABILITIES, ABILITY_NAMES, type Ability } from '../../game/abilities.ts';
import { anyAt, listAt, numberAt, textAt } from '../json.ts';
import type { Source } from '../sheet/sheet.ts';
import type { BeyondClass } from './classes.ts';

/** Among a modifier's `bonusTypes`. */
const PROFICIENCY_BONUS = 1;

/** One thing that a feature or an item does, such as `bonus` to `armor-class`. */
export interface Modifier {
  type: string;
  subType: string;
  value: number;
  dice: DiceSum['terms'];
  ability?: Ability;
  addsProficiency: boolean;
  /** The circumstance in which alone it holds, which the file gives as prose. */
  restriction: string;
  /** The kind of thing that it is about, such as a kind of weapon, and that thing's id. */
  about: string;
  /** The id of the feature or item that gives it. */
  component: string;
  source: Source;
  origin: 'class' | 'race' | 'background' | 'feat' | 'item';
  fromClass?: BeyondClass;
}

/** Keeps track of which modifiers went into a figure, so that the others can be named. */
export class Modifiers {
  readonly all: readonly Modifier[];
  private readonly byKind = new Map<string, Modifier[]>();
  private readonly asked = new Set<string>();
  private readonly waiting: Set<Modifier>;

  constructor(all: readonly Modifier[]) {
    this.all = all;
    this.waiting = new Set(all);
    for (const modifier of all) {
      const kind = `${modifier.type} ${modifier.subType}`;
      const others = this.byKind.get(kind) ?? [];
      others.push(modifier);
      this.byKind.set(kind, others);
    }
  }

  get unread(): Modifier[] {
    return [...this.waiting].filter(({ type, subType }) => !this.asked.has(`${type} ${subType}`));
  }

  of(type: string, subType: string, isFollowed = (_: Modifier) => true): Modifier[] {
    const found = (this.byKind.get(`${type} ${subType}`) ?? []).filter(isFollowed);
    for (const modifier of found) this.waiting.delete(modifier);
    return found;
  }

  /** Those that always hold. No figure but damage can take dice. */
  steady(type: string, subType: string): Modifier[] {
    return this.of(type, subType, ({ restriction, dice }) => !restriction && (type === 'damage' || dice.length === 0));
  }

  has(type: string, ...subTypes: string[]): boolean {
    const found = subTypes.filter((subType) => this.byKind.has(`${type} ${subType}`));
    for (const subType of found) this.asked.add(`${type} ${subType}`);
    return found.length > 0;
  }

  total(type: string, subType: string): number {
    return sumBy(this.steady(type, subType), ({ value }) => value);
  }
}

/** As a subtype has it, such as `strength` in `strength-score`. */
export const longName = (ability: Ability) => ABILITY_NAMES[ability].toLowerCase();

export function diceAt(data: unknown, path: string): DiceSum['terms'] {
  const sides = numberAt(data, `${path}.diceValue`);
  return sides ? [{ count: numberAt(data, `${path}.diceCount`) ?? 1, sides }] : [];
}

export function readModifier(row: unknown, origin: Modifier['origin'], source: Source): Modifier {
  return {
    type: textAt(row, 'type'),
    subType: textAt(row, 'subType'),
    value: numberAt(row, 'value') ?? numberAt(row, 'fixedValue') ?? 0,
    dice: diceAt(row, anyAt(row, 'dice') ? 'dice' : 'die'),
    ability: ABILITIES[(numberAt(row, 'statId') ?? 0) - 1],
    addsProficiency: listAt(row, 'bonusTypes').includes(PROFICIENCY_BONUS),
    restriction: textAt(row, 'restriction'),
    about: `${textAt(row, 'entityTypeId')} ${textAt(row, 'entityId')}`,
    component: textAt(row, 'componentId'),
    source,
    origin,
  };
}
