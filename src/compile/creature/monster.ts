import { sumBy } from 'es-toolkit/math';
import type { CreaturePlan } from '../../engine/plan/creature-plan.ts';
import { type Effect, effectOf, Moment, type Strike } from '../../engine/plan/moves.ts';
import { LIMITS } from '../../scenario/limits.ts';
import type { Monster } from '../../scenario/schema/monster.ts';
import { compileHabits, creatureOf } from './creature.ts';
import { compileAura, compileResources } from './features.ts';
import { FeatureCompiler } from './moves.ts';
import type { CreatureSite } from './site.ts';
import { compileAction, compileStatBlock, creatureTypeOf, ownerOf } from './stat-block.ts';

/** A monster that has features or spells at these moments must choose among them. */
const CHOICES = [Moment.Healing, Moment.BeforeAction, Moment.Action, Moment.BonusAction];

/** An aura reaches the first of its side, in the order in which the party takes them on. */
const EVERYONE = Array.from({ length: LIMITS.monstersInAFight }, (_, at) => at);

/** One that is summoned, or whose shape is taken, has no `kind`, and is played by the book. */
export function compileMonster(monster: Monster, kind: number | null, site: CreatureSite): CreaturePlan {
  const { known = [] } = monster;
  const owner = ownerOf(monster);
  const resources = compileResources(known, owner);
  const features = new FeatureCompiler(owner, known, resources, site);
  const statBlock = effectOf('its stat block', compileStatBlock(monster, site, features.limiter));
  const own = known.filter(({ feature }) => !feature.during).map((usable) => features.effectOf(usable));
  const routineOf = (actions: Monster['attack']) => actions.map((action) => compileAction(action, monster, site));
  const routine = routineOf(monster.attack);
  const weighsMoves = kind !== null && own.some(({ moves }) => moves.some(({ moment }) => CHOICES.includes(moment)));
  return creatureOf(
    { ...monster, level: 0, max_hp: monster.hp, hit_dice: [], slots: owner.slots },
    [statBlock, ...own],
    {
      kind: kind ?? 0,
      type: creatureTypeOf(monster.type),
      routine,
      rangedRoutine:
        monster.ranged_attack && routineOf(monster.ranged_attack.map((action) => ({ ...action, ranged: true }))),
      auras: known.flatMap((usable) => compileAura(usable, owner, EVERYONE)),
      limits: features.limiter.limits,
      resources,
      isMonster: true,
      inFront: monster.rank ? monster.rank === 'front' : fightsInMelee(routine, own),
    },
  )(compileHabits({}, weighsMoves, 0));
}

/** One whose cantrip is as good as its blows is a caster first. */
function fightsInMelee(routine: readonly Strike[], own: readonly Effect[]): boolean {
  const damageOf = (strike: Strike | null) => (strike ? strike.count * (strike.damage?.mean ?? 0) : 0);
  const blows = sumBy(routine, (strike) => (strike.isMelee ? damageOf(strike) : -damageOf(strike)));
  const cantrips = own.flatMap(({ moves }) =>
    moves.filter(({ isSpell, spellLevel, strike }) => isSpell && spellLevel === 0 && !strike?.isMelee),
  );
  return routine.length === 0
    ? own.length === 0
    : routine.some(({ isMelee }) => isMelee) && cantrips.every(({ strike }) => damageOf(strike) < blows);
}
