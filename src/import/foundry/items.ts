import { idOf } from '../../scenario/values/id.ts';
import { anyAt, flagAt, listAt, numberAt, textAt } from '../json.ts';
import type { Notes } from '../sheet/notes.ts';
import { changesOf, Fields } from './fields.ts';
import type { Formulas } from './formulas.ts';

/** An effect that ends sooner than this is not part of the character. */
const LASTING_SECONDS = 8 * 60 * 60;
const SECONDS_IN_A_ROUND = 6;
const FIGURES = /^\w+\.(abilities\.\w+\.value|attributes\.(ac|hp)\.|bonuses\.[mr]wak)/;

/** Anything that an actor owns: in Foundry, classes and features are items too. */
export interface Item {
  id: string;
  type: string;
  name: string;
  /** The same in every language, where the file has one. */
  identifier: string;
  system: unknown;
  fields: Fields;
  effects: unknown[];
  equipped: boolean;
  /** Whether its effects reach its owner. */
  active: boolean;
}

/** Before 2.0, `system` was `data`. */
export function systemOf(document: unknown): unknown {
  return anyAt(document, 'system') ?? anyAt(document, 'data');
}

export function readItems(actor: unknown, formulas: Formulas, notes: Notes): Item[] {
  return listAt(actor, 'items').map((item) => {
    const system = systemOf(item);
    const [type, name] = [textAt(item, 'type'), textAt(item, 'name')];
    const effects = listAt(item, 'effects').filter((effect) => !flagAt(effect, 'disabled'));
    const enchantments = effects.filter((effect) => isAppliedEnchantment(effect, item) && lasts(effect, notes));
    const fields = new Fields(system, enchantments, formulas);
    const equipped = flagAt(system, 'equipped');
    const awaitsAttunement = ['1', 'required'].includes(fields.text('attunement')) && !flagAt(system, 'attuned');
    const isStowed = anyAt(system, 'equipped') === false;
    const identifier = idOf(textAt(system, 'identifier') || name);
    const active = type !== 'spell' && !isStowed && !awaitsAttunement;
    return { id: textAt(item, '_id'), type, name, identifier, system, fields, effects, equipped, active };
  });
}

/** The lasting effects upon an actor. Before 3.0 an item's effects were copied to its owner, and the copy counts. */
export function effectsOnActor(actor: unknown, items: Item[], notes: Notes): unknown[] {
  const byId = new Map(items.map((item) => [item.id, item]));
  const originOf = (effect: unknown) => byId.get(/Item\.([^.]+)/.exec(textAt(effect, 'origin'))?.[1] ?? '?');
  const keyOf = (item: Item | undefined, effect: unknown) =>
    `${item?.id} ${textAt(effect, 'name') || textAt(effect, 'label')}`;
  const own = listAt(actor, 'effects');
  const copied = new Set(own.map((effect) => keyOf(originOf(effect), effect)));
  const transferred = items
    .filter(({ active }) => active)
    .flatMap((item) => item.effects.filter((effect) => flagAt(effect, 'transfer') && !copied.has(keyOf(item, effect))));
  const isInForce = (effect: unknown) => !flagAt(effect, 'disabled') && (originOf(effect)?.active ?? true);
  return [...own.filter(isInForce), ...transferred].filter((effect) => !isEnchantment(effect) && lasts(effect, notes));
}

function isEnchantment(effect: unknown): boolean {
  return [textAt(effect, 'type'), textAt(effect, 'flags.dnd5e.type')].includes('enchantment');
}

/** An item also holds the enchantments that it can bestow. Those have no origin but itself, or do not transfer. */
function isAppliedEnchantment(effect: unknown, item: unknown): boolean {
  const origin = textAt(effect, 'origin');
  const isItsOwn = origin === '' || origin.endsWith(`Item.${textAt(item, '_id')}`);
  return isEnchantment(effect) && !isItsOwn && anyAt(effect, 'transfer') !== false;
}

function lasts(effect: unknown, notes: Notes): boolean {
  const rounds = numberAt(effect, 'duration.rounds') || numberAt(effect, 'duration.turns') || 0;
  const seconds = numberAt(effect, 'duration.seconds') || rounds * SECONDS_IN_A_ROUND;
  if (seconds === 0 || seconds >= LASTING_SECONDS) return true;
  if (isEnchantment(effect) || changesOf(effect).some((change) => FIGURES.test(textAt(change, 'key')))) {
    notes.add('A passing effect, such as a spell or a rage, is left out of the figures.');
  }
  return false;
}
