// A feature, a spell or what an item does, in a line: what it holds, what it costs and its chief effects.

import { sentences } from '../../analysis/findings/wording.ts';
import type { ByLevel, FormulaText } from '../../formula/evaluate.ts';
import { ABILITY_NAMES, type Ability } from '../../game/abilities.ts';
import { gearWordOf } from '../../game/gear.ts';
import { capitalize, either, listed, withArticle, wordsOf } from '../../game/names.ts';
import { momentOf } from '../../scenario/moments.ts';
import { listOf } from '../../scenario/read/plain-data.ts';
import type { WrittenFeature } from '../../scenario/schema/feature.ts';
import { ordinal } from '../english.ts';
import { wordEffect } from './effects.ts';
import { wordFormula } from './formulas.ts';
import { spellName } from './names.ts';

type Figure = ByLevel<FormulaText>;

const RECHARGES: Record<string, string> = {
  short_rest: 'with a short rest',
  long_rest: 'with a long rest',
  day: 'at dawn',
};

const MOMENTS: Record<string, string> = {
  action: 'As an action',
  bonus_action: 'As a bonus action',
  free: 'On your turn',
  hit: 'When you hit',
  miss: 'When you miss',
  ally_misses: 'When an ally misses',
  attacked: 'When you are attacked',
  ally_attacked: 'When an ally is attacked',
  failed_save: 'When you fail a save',
  dropping: 'When you would drop to 0 hit points',
  kill: 'When you drop a foe',
  fight_start: 'When a fight starts',
  between_fights: 'Between fights',
  short_rest: 'In a short rest',
  long_rest: 'In a long rest',
};

const NEEDS: Record<string, string> = {
  ally: 'with advantage or an ally beside the target',
  attack_action: 'after the Attack action',
  bloodied: 'at half your hit points or fewer',
  strength_weapon: 'using Strength',
};

/** Such as "a shield", but "heavy armor", "no weapon" and "two hands". */
const wordGear = (word: string) => (/^no_|armor$|s$/.test(word) ? wordsOf(word) : withArticle(wordsOf(word)));

/** Such as "7 (9 from level 6)". `after` follows the first of several steps, as in "2 attacks (3 from level 11)". */
function wordFigure(figure: Figure, after = ''): string {
  if (typeof figure !== 'object')
    return wordFormula(figure) + (after && /, rounded \w+$/.test(wordFormula(figure)) ? `,${after}` : after);
  const steps = Object.entries(figure.by_level).map(([level, each]) => ({ level, words: wordFormula(each) }));
  const [added = ''] = steps[0]?.words.match(/ plus .*/) ?? [];
  const shared = steps.every(({ words }) => words.endsWith(added)) ? added : '';
  const [first, ...later] = steps.map(({ level, words }, at) => {
    const own = words.slice(0, words.length - shared.length);
    return at === 0 ? own : `${own} from level ${level}`;
  });
  const table = later.length > 0 ? ` (${later.join(', ')})` : '';
  return shared ? `${first}${table}${shared}${after}` : `${first}${after}${table}`;
}

/** A number or a roll, which can stand before its noun. */
const isPlain = (figure: Figure) =>
  (typeof figure === 'object' ? Object.values(figure.by_level) : [figure]).every((each) =>
    /^\d+(d\d+)?$/.test(`${each}`),
  );

/** Such as "1 hit point", "2d6 hit points" or "hit points equal to your level". */
function amountOf(figure: Figure, noun: string): string {
  if (!isPlain(figure)) return `${noun} equal to ${wordFigure(figure)}`;
  return wordFigure(
    figure,
    ` ${`${figure}` === '1' ? noun.replace(/(?<=point|slot|level|attack)s$/, '').replace(/dice$/, 'die') : noun}`,
  );
}

/** The class level at which it is gained: that which it names, or else that at which all its tables have begun. */
export function firstLevelOf(feature: object): number {
  const starts = Object.entries(feature).map(([key, value]): number => {
    if (key === 'from_level') return Number(value ?? 1);
    if (key === 'by_level') return Math.min(...Object.keys(value).map(Number));
    return typeof value === 'object' && value !== null && key !== 'in_2024' ? firstLevelOf(value) : 1;
  });
  return Math.max(1, ...starts);
}

/** `nameOf` gives the title of another feature. */
export function wordFeature(feature: WrittenFeature, nameOf: (id: string) => string = wordsOf): string {
  const { uses, recharge = 'long_rest', short_rest_returns: some, needs = [], during, always, aura, targets } = feature;
  const { unless = [], ended_by: endedBy } = feature;
  const moment = momentOf(feature) ?? (feature.casts && 'action');
  const [deeds, price] = [deedsOf(feature, nameOf), priceOf(feature, nameOf)];
  const terms = [
    ...needs.map((need) => NEEDS[need] ?? `with ${wordGear(need)}`),
    feature.needs_one_of && `with ${either(feature.needs_one_of.map(wordGear))}`,
    during && `during ${nameOf(during)}`,
    feature.replaces_attack && 'in place of one attack',
    feature.no_modifier && 'with no ability modifier to damage',
    feature.once_per_turn && 'once in a turn',
  ].filter(Boolean);
  // A spell has its own moment.
  const time = feature.casts && !feature.when ? undefined : moment && (MOMENTS[moment] ?? wordsOf(moment));
  const use = [time, ...terms, listed([...price, ...deeds]) || 'use it'].filter(Boolean).join(', ');
  const last = typeof recharge === 'object' ? Object.values(recharge.by_level).at(-1) : recharge;
  return sentences(
    uses !== undefined && wordUses(uses, !moment, RECHARGES[last ?? '']),
    some !== undefined && `A short rest returns ${wordFigure(some)}.`,
    moment && `${capitalize(use)}.`,
    targets !== undefined &&
      (feature.heal ?? feature.temp_hp) !== undefined &&
      `It reaches as many of the party as ${wordFigure(targets)}.`.replace(
        /as many of the party as (\d+)\./,
        'up to $1 of the party.',
      ),
    always && `${capitalize([...terms, wordChanges(always)].join(', '))}.`,
    aura && `For you and allies near you: ${wordChanges(aura)}.`,
    unless.length > 0 && `It does nothing ${either(unless.map(wordObstacle))}.`,
    endedBy !== undefined && `It ends if you are ${wordEnding(endedBy)}.`,
  );
}

const wordObstacle = (name: string) => (gearWordOf(name) ? `with ${wordGear(name)}` : `while you are ${wordsOf(name)}`);

function wordEnding(condition: ByLevel<string>): string {
  if (typeof condition !== 'object') return wordsOf(condition);
  const steps = Object.entries(condition.by_level);
  return steps.map(([level, each], at) => `${at > 0 ? `or from level ${level} ` : ''}${wordsOf(each)}`).join(', ');
}

function wordUses(uses: Figure, isPool: boolean, returning: string | undefined): string {
  if (`${uses}` === '1' && !isPool) return `One use${returning ? `, which returns ${returning}` : ''}.`;
  return sentences(
    isPool ? `A pool that holds ${wordFigure(uses)}.` : `Uses: ${wordFigure(uses)}.`,
    returning && `All return ${returning}.`,
  );
}

function priceOf({ spends, cost = 1, cost_per_round: upkeep }: WrittenFeature, nameOf: (id: string) => string) {
  if (spends === undefined) return [];
  if (spends === 'slot') return ['spend a spell slot'];
  const isRange = typeof cost === 'object' && 'from' in cost;
  const price = isRange
    ? `${nameOf(spends)} (from ${wordFigure(cost.from)} up to ${wordFigure(cost.to)})`
    : amountOf(cost, nameOf(spends));
  return [`spend ${price}${upkeep === undefined ? '' : ` (then ${wordFigure(upkeep)} each round)`}`];
}

function deedsOf(feature: WrittenFeature, nameOf: (id: string) => string): string[] {
  const { casts, weapon_attacks: attacks, save, dc, damage, type, inflicts, heal, temp_hp, regain, grants } = feature;
  const { adds, reduces, becomes, alters } = feature;
  const saving = save && `${dc ? `DC ${dc} ` : ''}${ABILITY_NAMES[save]} save`;
  const isHit = feature.when === 'hit';
  const isDropping = feature.when === 'dropping';
  const harm = `${type ? `${type} ` : ''}damage`;
  const deeds = [
    casts && `cast ${spellName(casts)}${feature.concentration === false ? ' with no concentration' : ''}`,
    attacks &&
      (attacks === 'all'
        ? 'take another Attack action'
        : `make ${amountOf(attacks, 'weapon attacks')}${isHit ? ' on a second foe' : ''}`),
    saving && `${isDropping ? 'make' : 'force'} ${withArticle(saving)}`,
    damage && `deal ${isHit ? `${isPlain(damage) ? 'an ' : ''}extra ` : ''}${amountOf(damage, harm)}`,
    inflicts?.condition.length &&
      `leave the target ${listed(inflicts.condition.map(wordsOf))}${saving ? ' if it fails' : ''}`,
    heal &&
      (isDropping
        ? `drop to ${amountOf(heal, 'hit points')} instead${saving ? ' if you pass' : ''}`
        : `restore ${amountOf(heal, 'hit points')}`),
    feature.heal_per_use && `restore ${amountOf(feature.heal_per_use, 'hit points')} for each use`,
    temp_hp && `give ${amountOf(temp_hp, 'temporary hit points')}`,
    regain && wordRegain(regain, nameOf),
    grants && `gain this for the rest of the fight: ${wordChanges(grants)}`,
    adds && `add ${wordFigure(adds, ' to the roll')}`,
    feature.hinders && 'give an attack on an ally beside you disadvantage',
    alters?.quickens && 'cast a spell as a bonus action',
    alters?.twins && 'have a spell reach a second creature',
    alters?.heightens &&
      `give a spell's target disadvantage on ${alters.heightens === 'first_save' ? 'its first save' : 'every save'}`,
    alters?.rerolls_dice && `roll again some of a spell's damage dice (${wordFigure(alters.rerolls_dice)})`,
    feature.exhausts && 'gain 1 level of exhaustion',
    feature.rerolls && 'roll it again',
    feature.halves && 'halve the damage',
    reduces && `take ${wordFigure(reduces, ' off the damage')}`,
    becomes &&
      `take the shape of ${typeof becomes === 'object' ? 'a beast that grows with your level' : wordsOf(becomes)}`,
    feature.transforms && `turn the target into ${withArticle(wordsOf(feature.transforms))}`,
    feature.summons && `summon ${listed(Object.entries(feature.summons).map(wordSummoned))}`,
  ];
  return deeds.filter((deed) => typeof deed === 'string');
}

function wordSummoned([name, written]: [string, NonNullable<WrittenFeature['summons']>[string]]): string {
  const count = typeof written === 'object' && 'hp' in written ? (written.count ?? '1') : written;
  return `${wordsOf(name)} (${wordFigure(count)})`;
}

/** A formula or a table has no ordinal. */
const nth = (level: Figure) => (Number.isInteger(Number(level)) ? ordinal(Number(level)) : undefined);

function wordRegain({ what, amount, up_to }: NonNullable<WrittenFeature['regain']>, nameOf: (id: string) => string) {
  if (what === 'slot') {
    const level = nth(amount ?? 1);
    return `regain ${level ? `${withArticle(level)}-level slot` : `a slot whose level is ${wordFigure(amount ?? 1)}`}`;
  }
  if (amount === undefined && up_to === undefined) return `regain all ${nameOf(what)}`;
  const highest = (level: Figure) =>
    nth(level) ? `none above ${nth(level)} level` : `none whose level is above ${wordFigure(level)}`;
  const cap = up_to && (what === 'slot-levels' ? highest(up_to) : `up to ${wordFigure(up_to)}`);
  return `regain ${amount === undefined ? nameOf(what) : amountOf(amount, nameOf(what))}${cap ? ` (${cap})` : ''}`;
}

/** What is added to. A track's level has plain numbers for some of these, but a feature has formulas and tables. */
const BONUSES: Record<string, string> = {
  ac: 'your armor class',
  attack: 'attack rolls',
  weapon_attack: 'weapon attack rolls',
  saves: 'saving throws',
  checks: 'ability checks',
  initiative: 'initiative',
  weapon_damage: 'weapon damage',
  cantrip_damage: "a cantrip's damage",
  critical_damage: "a critical hit's damage",
};

function wordChanges(effect: object): string {
  const abilities = (named: Ability[]) => listed(named.map((each) => ABILITY_NAMES[each]));
  const changes = Object.entries(effect).flatMap(([key, value]) => {
    if (Object.hasOwn(BONUSES, key)) return `add ${wordFigure(value, ` to ${BONUSES[key]}`)}`;
    if (key === 'attacks') return `your Attack action has ${amountOf(value, 'attacks')}`;
    if (key === 'resists') return `resistance to ${listed(listOf(value).map(String))} damage`;
    if (key === 'save_advantage') return `advantage on ${abilities(value)} saves`;
    if (key === 'trained_saves') return `proficiency in ${abilities(value)} saves`;
    if (key === 'evasion') return 'a Dexterity save for half damage leaves you none, or half if you fail';
    if (key === 'raises') return Object.entries(value).map(([each, by]) => `${abilities([each as Ability])} +${by}`);
    const isFigure = ['string', 'number'].includes(typeof value) || 'by_level' in Object(value);
    return isFigure && !/^(exposed|obscured)$/.test(key)
      ? `${wordsOf(key)} ${wordFigure(value)}`
      : wordEffect({ [key]: value });
  });
  return changes.join('; ');
}
