// What features, spells and items do outside fights.

import { type Boon, type Care, type CareRules, Cured, Purpose } from '../engine/plan/care.ts';
import type { CreaturePlan } from '../engine/plan/creature-plan.ts';
import { NEVER } from '../engine/plan/measures.ts';
import { Cost, durationOf, effectBySize, effectOf, Lasts, Moment, moveOf, Told } from '../engine/plan/moves.ts';
import type { HeroPlan } from '../engine/state/rest-plan.ts';
import { either } from '../game/names.ts';
import { AILMENTS, CURES } from '../game/types.ts';
import { BENEFIT_KEYS } from '../mechanics/benefits.ts';
import { LIMITS } from '../scenario/limits.ts';
import type { Character, KnownFeature } from '../scenario/scenario.ts';
import type { WrittenCare } from '../scenario/schema/care.ts';
import type { Compilation } from './compilation.ts';
import { priceOf, waysToPay } from './creature/costs.ts';
import { conditionsAgainst, modifiersOf, Passives, type Usable, usablesOf } from './creature/features.ts';
import { slotLevelsFor, sparedBy } from './creature/moves.ts';
import { joined, strengthOf } from './effects.ts';
import { bitsOf, Figures } from './formulas.ts';

/** The cheapest first. */
export function compileCare(character: Character, { resources }: CreaturePlan, compilation: Compilation): Care[] {
  const usables = usablesOf(character, compilation);
  const passives = new Passives(character, usables);
  const forgoesHealing = !compilation.usesHealingMagic(character);
  const mayAil = compilation.mayLeave('lasting_condition');
  const pools = resources.map(({ id }) => id);
  const { boons } = compilation.playerOf(character);
  const cares = usables.flatMap((each, place) => {
    const { id, feature } = each;
    const written = feature.outside_fights;
    if (!written) return [];
    const usable = waysToPay(each, character).at(-1) ?? each;
    const title = feature.title ?? id;
    const isSlotted = feature.spends === 'slot' && feature.uses === undefined && usable.supply === undefined;
    const item = compilation.item(written.consumes);
    if (written.consumes !== undefined && (item < 0 || !compilation.canHave(item))) return [];
    if (isSlotted && forgoesHealing && (written.heal ?? written.morsels) !== undefined) return [];
    const isRitual = isSlotted && written.ritual;
    const levels = isSlotted ? slotLevelsFor(feature, character) : [feature.spell_level ?? 0];
    return (isRitual ? levels.slice(-1) : levels).flatMap((level) => {
      const price = priceOf(usable, level, pools, compilation);
      if (!price) return [];
      const move = moveOf(title, compilation.ledgerLayout.source(title), Moment.BetweenFights, {
        ...price,
        ...(isRitual && { cost: Cost.Nothing }),
        ...(item >= 0 && { terms: { hitDice: 0, bloodied: false, resource: 0, uses: 0, ...price.terms, item } }),
        isSpell: feature.spell_level !== undefined,
      });
      const added = (feature.spell_level ?? 0) > 0 ? passives.for(usable).sum('spell_healing', level) : 0;
      const isSavedFor = move.cost === Cost.Slot && isNeededAtNight(written, compilation);
      const purchaseAt = written.gold === undefined ? -1 : compilation.ledgerLayout.purchase(title, written.gold);
      const figures = Figures.of(character, usable, level);
      const boon = boons.get(`${place} ${level}`) ?? boonOf(written, usable, character, figures);
      boons.set(`${place} ${level}`, boon);
      return careOf(written, usable, figures, added, { move, purchaseAt, level, isSavedFor, boon, mayAil });
    });
  });
  return cares.filter(({ purposes }) => purposes !== 0).sort((a, b) => a.move.cost - b.move.cost || a.level - b.level);
}

/** A shelter that would last some night through which the party has no better, and is not safe without it. */
function isNeededAtNight({ shelters = 0, lasts = 0 }: WrittenCare, { scenario, rules, nights }: Compilation): boolean {
  const { party } = scenario;
  const isFree = ({ feature: { outside_fights: other } }: KnownFeature) => other?.ritual && other.shelters;
  if (shelters < party.length || party.some(({ features }) => features.some(isFree))) return false;
  const { are_safe, keep_off_wanderers } = rules.shelters;
  return nights.some(
    ({ time, place, interruptions }) =>
      time <= lasts && ((are_safe && place === 'unsafe') || (keep_off_wanderers && interruptions.length > 0)),
  );
}

function careOf(
  written: WrittenCare,
  usable: Usable,
  figures: Figures,
  addedHealing: number,
  {
    move,
    purchaseAt,
    level,
    isSavedFor,
    boon,
    mayAil,
  }: Pick<Care, 'move' | 'purchaseAt' | 'level' | 'isSavedFor' | 'boon'> & { mayAil: boolean },
): Care {
  const { feature, id, awaits = -1 } = usable;
  const { morsels = 0, feeds = 0, shelters = 0, revives, gives_short_rest: givesShortRest = false } = written;
  const heal = figures.roll(written.heal, addedHealing);
  const tempHp = figures.roll(written.temp_hp);
  const cures = bitsOf(CURES, written.cures) & (mayAil ? -1 : ~Cured.Ailments);
  const purposes =
    (heal || givesShortRest || morsels ? Purpose.Heals : 0) |
    // Nobody spends a feast or a raising on a mere cure.
    (cures && !revives && !boon ? Purpose.Cures : 0) |
    (revives ? Purpose.Revives : 0) |
    (boon || tempHp ? Purpose.Bolsters : 0) |
    ((feeds || morsels) && !boon && !shelters ? Purpose.Feeds : 0) |
    (shelters ? Purpose.Shelters : 0);
  return {
    move,
    purposes,
    gate: effectOf(id, { unless: conditionsAgainst(feature) }),
    awaits,
    purchaseAt,
    level,
    isSavedFor,
    takes: written.takes ?? 0,
    lasts: written.lasts ?? 0,
    targets: written.only_self ? 0 : Math.max(1, Math.min(LIMITS.characters, figures.number(written.targets) ?? 1)),
    spares: feature.damage === undefined ? sparedBy(feature) : 0,
    mark: written.once_per_long_rest
      ? { effect: effectOf(`having had ${feature.spell ?? id}`), duration: durationOf(Lasts.LongRests) }
      : null,
    heal,
    givesShortRest,
    morsels,
    feeds,
    cures,
    curesAll: written.cures_all ?? false,
    revival: revives
      ? { within: revives.within ?? NEVER, hasOrdeal: revives.ordeal ?? false, isWhole: revives.whole ?? false }
      : null,
    boon,
    tempHp,
    shelters,
  };
}

function boonOf(written: WrittenCare, { id, feature }: Usable, character: Character, figures: Figures): Boon | null {
  const { grants, wards = false } = written;
  const raisesMaximum = figures.roll(written.raises_maximum);
  if (!raisesMaximum && !grants && !wards) return null;
  const given = modifiersOf(grants ?? {}, figures, character);
  const effect = effectBySize((points) =>
    effectOf(feature.title ?? id, {
      key: feature.spell ?? id,
      strength: 2 * points + strengthOf(given),
      modifiers: joined(given, { maxHpBonus: points, warded: wards }),
      told: Told.Care,
    }),
  );
  return { token: effect(0).token, raisesMaximum, effect, wards, hasMore: grants !== undefined };
}

export function compileCareRules(parties: readonly (readonly HeroPlan[])[], compilation: Compilation): CareRules {
  const { scenario, rules, ledgerLayout } = compilation;
  const prices = compilation.mayLeave('lasting_condition') ? scenario.edition.temple : [];
  return {
    purposes: parties
      .flat()
      .flatMap(({ care }) => care)
      .reduce((all, { purposes }) => all | purposes, 0),
    sheltersAreSafe: rules.shelters.are_safe,
    sheltersKeepOff: rules.shelters.keep_off_wanderers,
    mending: {
      scores: BENEFIT_KEYS.indexOf('ability_scores'),
      maximum: BENEFIT_KEYS.indexOf('maximum_hp'),
    },
    temple: prices.map(({ cures, level, gold }) => ({
      kinds: bitsOf(AILMENTS, cures),
      level,
      purchaseAt: ledgerLayout.purchase(`a temple's cure for ${either(cures)}`, gold),
    })),
  };
}
