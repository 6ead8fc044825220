import { Roll } from '../../dice/roll.ts';
import { atLevel, type ByLevel, type FormulaText, numberOf, type Scope } from '../../formula/evaluate.ts';
import { modifierOf } from '../../scenario/abilities.ts';
import type { Character, KnownFeature } from '../../scenario/scenario.ts';
import { rollOf, scopeOf } from '../formulas.ts';

/** A cantrip gains a die at each of these levels. */
const TIERS = [1, 5, 11, 17];

type Written = ByLevel<FormulaText> | undefined;

/** Works out the formulas of one feature for one character, with a slot of one level. */
export class Figures {
  private readonly character: Character;
  private readonly known: KnownFeature;
  private readonly slot: number;
  private names: Scope | undefined;

  constructor(character: Character, known: KnownFeature, slot: number) {
    this.character = character;
    this.known = known;
    this.slot = slot;
  }

  get casting(): number {
    return modifierOf(this.character.abilities[this.known.casting]);
  }

  /** Built when first needed, since most keys of most features are empty. */
  private get scope(): Scope {
    const { character, known, slot, casting } = this;
    this.names ??= Object.assign(scopeOf(character), {
      class_level: known.class_level,
      slot,
      casting,
      tier: TIERS.filter((level) => level <= character.level).length,
    });
    return this.names;
  }

  withSlot(slot: number): Figures {
    return new Figures(this.character, this.known, slot);
  }

  value<Value>(written: ByLevel<Value> | undefined): Value | undefined {
    return written === undefined ? undefined : atLevel(written, this.known.class_level);
  }

  number(written: Written, otherwise = 0): number {
    const formula = this.value(written);
    return formula === undefined ? otherwise : numberOf(formula, this.scope);
  }

  roll(written: Written, added = 0): Roll | null {
    const formula = this.value(written);
    if (formula === undefined) return null;
    const { terms, bonus } = rollOf(formula, this.scope);
    return new Roll(terms, bonus + added);
  }
}
