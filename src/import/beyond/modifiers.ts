import type { DiceSum } from '../../formula/evaluate.ts';
import { ABILITIES, type Ability } from '../../scenario/abilities.ts';
import { anyAt, flagAt, listAt, numberAt, textAt } from '../json.ts';
import { sumOf } from '../sheet/sheet.ts';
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
  /** It holds only in some circumstance, which the file gives as prose. */
  restricted: boolean;
  /** The id of the feature or item that gives it. */
  source: string;
  fromClass?: BeyondClass;
}

export class Modifiers {
  readonly all: readonly Modifier[];
  private readonly byKind = new Map<string, Modifier[]>();

  constructor(all: readonly Modifier[]) {
    this.all = all;
    for (const modifier of all) {
      const others = this.of(modifier.type, modifier.subType);
      others.push(modifier);
      this.byKind.set(`${modifier.type} ${modifier.subType}`, others);
    }
  }

  of(type: string, subType: string): Modifier[] {
    return this.byKind.get(`${type} ${subType}`) ?? [];
  }

  steady(type: string, subType: string): Modifier[] {
    return this.of(type, subType).filter(({ restricted }) => !restricted);
  }

  has(type: string, ...subTypes: string[]): boolean {
    return subTypes.some((subType) => this.of(type, subType).length > 0);
  }

  total(type: string, subType: string): number {
    return sumOf(this.of(type, subType).map(({ value }) => value));
  }
}

/** `isGranted` is no guide: it is false for anything that the player chose. */
export function modifiersInForce(data: unknown, classes: BeyondClass[]): Modifier[] {
  const features = new Map(
    classes.flatMap((taken) => taken.features.map(({ id, reached }) => [id, { taken, reached }])),
  );
  const featureOfOption = new Map(
    listAt(data, 'options.class').map((option) => [textAt(option, 'definition.id'), textAt(option, 'componentId')]),
  );
  const ofClasses = listAt(data, 'modifiers.class').flatMap((row) => {
    const source = textAt(row, 'componentId');
    const feature = features.get(featureOfOption.get(source) ?? source);
    const isLostToMulticlassing = anyAt(row, 'availableToMulticlass') === false && feature?.taken !== classes[0];
    if (feature && (!feature.reached || isLostToMulticlassing)) return [];
    return { ...readModifier(row), fromClass: feature?.taken };
  });
  const ofOrigins = ['race', 'background', 'feat'].flatMap((origin) => listAt(data, `modifiers.${origin}`));
  // `modifiers.item` also lists what is in the backpack, so each item is asked for its own. Two of a kind do not stack.
  const inUse = listAt(data, 'inventory').filter(isInUse);
  const kinds = new Map(inUse.map((row) => [`${textAt(row, 'definition.name')} ${flagAt(row, 'isAttuned')}`, row]));
  const ofItems = [...kinds.values()].flatMap(modifiersOfItem);
  return [...ofClasses, ...ofOrigins.map(readModifier), ...ofItems.filter((modifier) => !staysOnItem(modifier))];
}

function isInUse(row: unknown): boolean {
  return flagAt(row, 'equipped') && !['Potion', 'Scroll'].includes(textAt(row, 'definition.filterType'));
}

/** A weapon's magic and extra damage are its own, and do nothing for its owner's other weapons. */
export function staysOnItem({ type, subType }: Modifier): boolean {
  return subType === 'magic' || subType === 'self' || (type === 'damage' && !subType.endsWith('-attacks'));
}

export function modifiersOfItem(row: unknown): Modifier[] {
  const awaitsAttunement = flagAt(row, 'definition.canAttune') && !flagAt(row, 'isAttuned');
  return listAt(row, 'definition.grantedModifiers')
    .filter((modifier) => !(awaitsAttunement && anyAt(modifier, 'requiresAttunement') !== false))
    .map(readModifier);
}

export function diceAt(data: unknown, path: string): DiceSum['terms'] {
  const sides = numberAt(data, `${path}.diceValue`);
  return sides ? [{ count: numberAt(data, `${path}.diceCount`) ?? 1, sides }] : [];
}

function readModifier(row: unknown): Modifier {
  const dice = diceAt(row, anyAt(row, 'dice') ? 'dice' : 'die');
  return {
    type: textAt(row, 'type'),
    subType: textAt(row, 'subType'),
    value: numberAt(row, 'value') ?? numberAt(row, 'fixedValue') ?? 0,
    dice,
    ability: ABILITIES[(numberAt(row, 'statId') ?? 0) - 1],
    addsProficiency: listAt(row, 'bonusTypes').includes(PROFICIENCY_BONUS),
    restricted: textAt(row, 'restriction') !== '',
    source: textAt(row, 'componentId'),
  };
}
