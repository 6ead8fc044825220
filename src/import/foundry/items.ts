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
    const effects = effectsInForce(item);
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
  const own = listAt(actor, 'effects');
  const copied = new Set(own.map(signatureOf));
  const transferred = items
    .filter(({ active }) => active)
    .flatMap(({ effects }) =>
      effects.filter((effect) => flagAt(effect, 'transfer') && !copied.has(signatureOf(effect))),
    );
  const isInForce = (effect: unknown) => !flagAt(effect, 'disabled') && (originOf(effect)?.active ?? true);
  return [...own.filter(isInForce), ...transferred].filter((effect) => !isEnchantment(effect) && lasts(effect, notes));
}

function isEnchantment(effect: unknown): boolean {
  return [textAt(effect, 'type'), textAt(effect, 'flags.dnd5e.type')].includes('enchantment');
}

/** A copy's origin may name an item that has since been replaced, so copies are known by what they are. */
function signatureOf(effect: unknown): string {
  const keys = changesOf(effect).map((change) => textAt(change, 'key'));
  return `${textAt(effect, 'name') || textAt(effect, 'label')} ${keys}`;
}

/** An item also holds the enchantments that it can bestow, and the effects that ride along with them. */
function effectsInForce(item: unknown): unknown[] {
  const bestowed = listAt(systemOf(item), 'activities')
    .filter((activity) => textAt(activity, 'type') === 'enchant')
    .flatMap((activity) => listAt(activity, 'effects').map((effect) => textAt(effect, '_id')));
  const forOthers = new Set([...bestowed, ...listAt(item, 'flags.dnd5e.riders.effect')]);
  return listAt(item, 'effects').filter(
    (effect) => !flagAt(effect, 'disabled') && !forOthers.has(textAt(effect, '_id')),
  );
}

function isAppliedEnchantment(effect: unknown, item: unknown): boolean {
  const origin = textAt(effect, 'origin');
  return isEnchantment(effect) && origin !== '' && !origin.endsWith(`Item.${textAt(item, '_id')}`);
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
