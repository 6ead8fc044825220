// What a feature costs: uses, a slot, hit dice or gear, all at once or by the round.
import type { Modifiers } from '../../engine/plan/modifiers.ts';
import { Cost, type Move } from '../../engine/plan/moves.ts';
import { HIT_DICE_COST } from '../../scenario/moments.ts';
import { Figures } from '../formulas.ts';
import type { Owner, Usable } from './features.ts';
import type { CreatureSite } from './site.ts';

/** A cost that varies is weighed at no more than this many sizes, evenly spread. */
const MOST_SIZES = 8;
const MOST_PAID = 100;

/** The feature once for each amount that may be paid for it, the dearest first. */
export function waysToPay(usable: Usable, character: Owner): Usable[] {
  const { cost } = usable.feature;
  if (cost === undefined) return [usable];
  const figures = Figures.of(character, usable);
  const { from, to } = typeof cost === 'object' && 'from' in cost ? cost : { from: cost, to: cost };
  const [least = 1, most = 1] = [from, to].map((end) => Math.max(0, Math.min(MOST_PAID, figures.number(end) ?? 1)));
  const sizes = Math.max(0, Math.min(MOST_SIZES, most - least + 1));
  const step = (most - least) / Math.max(1, sizes - 1);
  return Array.from({ length: sizes }, (_, at) => ({ ...usable, paid: (most - Math.round(at * step)) | 0 }));
}

export type Price = Pick<Move, 'cost' | 'pool' | 'amount' | 'terms'>;

/** Undefined when it spends what its owner can never have. `resources` are the ids of its owner's. */
export function priceOf(
  { id, feature, supply, paid = 1, alteration }: Usable,
  slot: number,
  resources: readonly string[],
  site: CreatureSite,
): Price | undefined {
  const { uses, spends, needs } = feature;
  const bloodied = needs?.includes('bloodied') ?? false;
  const added = alteration?.resource
    ? { resource: resources.indexOf(alteration.resource), uses: alteration.price }
    : { resource: 0, uses: 0 };
  if (spends === undefined && added.uses > 0)
    return added.resource < 0
      ? undefined
      : { cost: Cost.Resource, pool: added.resource, amount: added.uses, terms: null };
  const price = (cost: Cost, pool: number, amount: number, hitDice = 0, item = -1) => {
    const terms = bloodied || hitDice > 0 || item >= 0 || added.uses > 0 ? { hitDice, item, bloodied, ...added } : null;
    return pool < 0 || added.resource < 0 ? undefined : { cost, pool, amount, terms };
  };
  const inHitDice = spends === HIT_DICE_COST;
  const item = spends === undefined || resources.includes(spends) ? -1 : site.item(spends);
  if (supply !== undefined) return price(Cost.Supply, supply, 1);
  if (uses !== undefined) {
    const pool = resources.indexOf(id);
    if (inHitDice) return price(Cost.Resource, pool, 1, paid);
    // A spell with uses of its own still says that it spends a slot.
    const lacksGear = spends !== undefined && spends !== 'slot' && item < 0;
    return lacksGear ? undefined : price(Cost.Resource, pool, paid, 0, item);
  }
  if (spends === undefined) return price(Cost.Nothing, 0, 1);
  if (spends === 'slot') return price(Cost.Slot, slot, 1);
  if (inHitDice) return price(Cost.HitDice, 0, paid);
  return item >= 0 ? price(Cost.Supply, item, 1) : price(Cost.Resource, resources.indexOf(spends), paid);
}

/** What its user bears for as long as a feature is paid by the round. `keys` are those of the effects that it keeps up. */
export function upkeepOf(
  { id, feature }: Usable,
  figures: Figures,
  keys: readonly string[],
  resources: readonly string[],
  { ledgerLayout }: CreatureSite,
): Partial<Modifiers> {
  const amount = figures.number(feature.cost_per_round) ?? 0;
  const resource = resources.indexOf(feature.uses === undefined ? (feature.spends ?? '') : id);
  if (amount <= 0 || resource < 0) return {};
  const effects = keys.map((key) => ({ token: Symbol.for(key) }));
  return { upkeep: [{ effects, resource, amount, source: ledgerLayout.source(feature.title ?? id) }] };
}
