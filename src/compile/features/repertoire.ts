import { Boon } from '../../engine/features/boon.ts';
import { Cost, type Move, type Repertoire } from '../../engine/features/feature-plan.ts';
import type { MonsterPlan } from '../../engine/fight/fight-plan.ts';
import { numberOf } from '../../formula/evaluate.ts';
import { ABILITIES, modifierOf } from '../../scenario/abilities.ts';
import { type Moment, TURN_TIMES } from '../../scenario/moments.ts';
import type { Character } from '../../scenario/scenario.ts';
import type { Compilation } from '../compilation.ts';
import { scopeOf } from '../formulas.ts';
import { Passives } from './boons.ts';
import { Figures } from './figures.ts';
import { compileFeaturePolicy } from './policy.ts';
import { compileRoutine } from './routine.ts';
import { compileResources, type TimedMove, timedMovesOf, usablesOf } from './usables.ts';
import { appraise, withoutOutdone } from './worth.ts';

const NO_BOON = JSON.stringify(new Boon());
/** A feature's own uses buy nothing else, so they go before slots. */
const SPENT_FIRST = [Cost.Nothing, Cost.Resource, Cost.Slot, Cost.Supply];

type Draft = ReturnType<typeof draft>;

export function compileRepertoires(compilation: Compilation, monsters: readonly MonsterPlan[]): Repertoire[] {
  const kinds: string[] = [];
  const drafts = compilation.scenario.party.map((character) => draft(character, compilation, monsters.length, kinds));
  const party = drafts.map((own) => compileRepertoire(own, drafts, compilation, monsters.length));
  for (const monster of monsters) appraise(party, monster);
  return monsters.length > 0 ? party.map((own) => ({ ...own, actions: withoutOutdone(own.actions) })) : party;
}

function draft(character: Character, compilation: Compilation, monsterKinds: number, kinds: string[]) {
  const usables = usablesOf(character, compilation);
  const passives = new Passives(character, usables);
  const resources = compileResources(usables, character, kinds);
  const ids = { features: usables.map(({ id }) => id), resources: resources.map(({ id }) => id) };
  const healsWithSlots = compilation.policyOf(character).healing_magic ?? true;
  const moves = timedMovesOf(usables, { character, passives, accounts: compilation.accounts, ...ids, monsterKinds })
    .filter(({ move }) => healsWithSlots || !(move.cost === Cost.Slot && move.heal))
    .filter(({ move }) => !isIdleBoon(move));
  return { character, usables, passives, resources, moves };
}

/** Mage armor over real armor, for one. */
function isIdleBoon({ boon, strike, mends, weaponAttacks }: Move): boolean {
  return boon !== null && !strike && mends === 0 && weaponAttacks === 0 && JSON.stringify(boon) === NO_BOON;
}

const isHealing = ({ mends, strike, boon, regain }: Move) => mends > 0 && !strike && !boon && !regain;

function compileRepertoire(own: Draft, party: readonly Draft[], compilation: Compilation, kinds: number): Repertoire {
  const { character, usables, passives, resources, moves } = own;
  const { accounts, rules } = compilation;
  const at = (...moments: Moment[]) => moves.filter(({ moment }) => moments.includes(moment)).map(({ move }) => move);
  const attacksAt = (moment: Moment) => at(moment).filter((move) => !isHealing(move));
  const reactions = (forSelf: Moment[], forAllies: Moment) =>
    [own, ...party.filter((ally) => ally !== own)].flatMap((ally) =>
      ally.moves
        .filter(({ moment }: TimedMove) => (ally === own ? forSelf.includes(moment) : moment === forAllies))
        .map(({ move }) => ({ by: party.indexOf(ally), move })),
    );
  const { in_a_fight } = rules.hit_dice;
  const surgeDice = in_a_fight === 'none' ? 0 : numberOf(in_a_fight.spend, scopeOf(character));
  const [hitDiceBonus = null] = usables.flatMap((usable) => {
    const roll = new Figures(character, usable, 0).roll(usable.feature.hit_dice_bonus);
    return roll ? [{ roll, source: accounts.source(usable.feature.title ?? usable.id) }] : [];
  });
  const always = passives.boon;
  const hasCantrips = usables.some(({ feature }) => feature.spell_level === 0);
  return {
    initiative: character.initiative + passives.sum('initiative'),
    initiativeEdge: Number(passives.has('initiative_advantage')),
    inFront: !character.weapon.ranged && (!hasCantrips || ['medium', 'heavy'].includes(character.armor.category)),
    packTactics: character.stat_block?.pack_tactics ?? false,
    magicResistance: character.stat_block?.magic_resistance ?? false,
    saves: Int32Array.from(ABILITIES, (ability, place) => {
      const isUntrained = character.saves[ability] === modifierOf(character.abilities[ability]);
      return isUntrained && passives.trainedSaves & (1 << place) ? character.proficiency : 0;
    }),
    always,
    acWithArmor: new Passives(
      character,
      usables.filter(({ feature }) => feature.needs === 'armor'),
    ).sum('ac'),
    routine: compileRoutine(character, passives),
    criticalOn: Math.min(20, ...passives.all('critical_on')),
    criticalDamage: passives.best('critical_damage'),
    routineWorth: new Int32Array(kinds),
    atWill: new Int32Array(kinds),
    isPlain: at(...TURN_TIMES, 'hit').length === 0 && surgeDice <= 0 && always.regeneration === 0,
    featureCount: Math.max(0, ...moves.map(({ move }) => move.feature + 1)),
    limited: at(...TURN_TIMES).filter(({ perFight }) => perFight > 0),
    resources,
    surge:
      in_a_fight !== 'none' && surgeDice > 0
        ? { dice: surgeDice, source: accounts.source('hit dice in a fight', in_a_fight.clause) }
        : null,
    hitDiceBonus,
    policy: compileFeaturePolicy(compilation.policyOf(character)),
    actions: attacksAt('action'),
    bonusActions: attacksAt('bonus_action'),
    openers: attacksAt('free').filter(({ boon }) => boon),
    closers: attacksAt('free').filter(({ boon }) => !boon),
    heals: at(...TURN_TIMES).filter(isHealing),
    onHit: at('hit')
      .filter(({ strike }) => strike)
      .sort((a, b) => SPENT_FIRST.indexOf(a.cost) - SPENT_FIRST.indexOf(b.cost)),
    onMiss: reactions(['miss'], 'ally_misses').filter(({ move }) => move.adds),
    onAttacked: reactions(['attacked', 'ally_attacked'], 'ally_attacked'),
    onFailedSave: at('failed_save').filter(({ adds, rerolls }) => adds || rerolls),
    onDropping: at('dropping').filter(({ heal }) => heal),
    onKill: at('kill'),
    atFightStart: at('fight_start'),
    betweenFights: [
      ...at('between_fights'),
      ...at(...TURN_TIMES).filter(({ regain, strike, boon }) => regain && !strike && !boon),
    ],
    atShortRest: at('short_rest'),
    atLongRest: at('long_rest'),
  };
}
