// Where a shipped stat block says something that the printed one does not.
import { diceSumOf, meanOfDice } from '../../src/formula/evaluate.ts';
import { ABILITIES } from '../../src/game/abilities.ts';
import { wordsOf } from '../../src/game/names.ts';
import type { Infliction } from '../../src/scenario/schema/effect.ts';
import { ACTION_LISTS, type Monster } from '../../src/scenario/schema/monster.ts';
import type { MonsterAction, Rider } from '../../src/scenario/schema/monster-action.ts';
import type { Printed } from './printed.ts';

/** Something that a stat block says, and whether the source agrees. */
type Claim = [what: string, holds: boolean];

const DEFENSES = ['resistances', 'immunities', 'vulnerabilities', 'condition_immunities'] as const;
const TRAITS = ['pack_tactics', 'magic_resistance', 'legendary_resistance', 'regeneration'] as const;

export function differences(monster: Monster, printed: Printed): string[] {
  const actions = ACTION_LISTS.flatMap((list) => monster[list] ?? []);
  const claims = [
    ...figureClaims(monster, printed),
    ...actions.flatMap((action) => actionClaims(action, printed)),
    ...featureClaims(monster, printed),
    ...spellClaims(monster, printed),
  ];
  return [...new Set(claims.filter(([, holds]) => !holds).map(([what]) => what))];
}

function figureClaims(monster: Monster, printed: Printed): Claim[] {
  const { cr, type = 'no type', hp, hit_dice, ac, initiative, abilities, saves } = monster;
  const sorted = (words: string[]) => [...new Set(words)].sort().join();
  const has = (trait: string) => printed.entries.some((entry) => entry.startsWith(trait.replace('_', ' ')));
  return [
    ['cr', cr === printed.cr],
    ['type', printed.kind.includes(type.slice(0, 6))],
    ['hp', hp === printed.hp],
    ['hit_dice', `${hit_dice?.count}d${hit_dice?.sides}` === printed.hit_dice],
    ['ac', printed.acs.includes(ac)],
    ['initiative', initiative === printed.initiative],
    ['flies', Boolean(monster.flies) === printed.flies],
    ...ABILITIES.map((ability): Claim => [ability, abilities[ability] === printed.abilities[ability]]),
    ...ABILITIES.map((ability): Claim => [`${ability} save`, saves[ability] === printed.saves[ability]]),
    ...DEFENSES.map((key): Claim => [key, sorted(monster[key]) === sorted(printed[key])]),
    ...TRAITS.map((key): Claim => [key, Boolean(monster[key]) === has(key)]),
  ];
}

/** The entries of that name. A charge and its like, and a name of our own, are put together from several. */
function textOf(name: string, { entries }: Printed): string {
  const own = /charge|pounce|swallow|rampage|flying sword/.test(name)
    ? []
    : entries.filter((entry) => entry.startsWith(name));
  return (own.length > 0 ? own : entries).join(' ');
}

function actionClaims(action: MonsterAction & { recharge?: number | undefined }, printed: Printed): Claim[] {
  const { name = '', bonus, area = {}, recharge, rider = [] } = action;
  const text = textOf(name, printed);
  const claims: Claim[] = [
    ['bonus', bonus === undefined || new RegExp(`(attack: |roll: |\\()\\+${bonus}\\b`).test(text)],
    ['recharge', recharge === undefined || text.includes(`(recharge ${recharge}`)],
    ...Object.entries(area).map(([shape, feet]): Claim => ['area', hasArea(text, shape, feet)]),
    ...[action, ...rider].flatMap((harm) => harmClaims(harm, text)),
  ];
  return claims.map(([what, holds]) => [`${name} ${what}`, holds]);
}

/** A cube stands for a large monster's own space. */
function hasArea(text: string, shape: string, feet: number | undefined): boolean {
  return shape === 'cube' ? text.includes('space') : new RegExp(`\\b${feet}[- ]+f`).test(text);
}

function harmClaims({ save, damage, type, inflicts }: Rider, text: string): Claim[] {
  const isPrinted =
    !save || new RegExp(`dc ${save.dc} ${save.ability}|${save.ability}\\w+ saving throw: dc ${save.dc}`).test(text);
  return [
    ['save', isPrinted],
    ['half', !save?.half || text.includes('half')],
    ['damage', damage === undefined || hasDamage(text, damage, type)],
    ...inflictionClaims(inflicts, text),
  ];
}

function inflictionClaims(inflicts: Infliction | undefined, text: string): Claim[] {
  const { condition = [], escape: escapeDc, effect, worsens_to } = inflicts ?? {};
  const { damage, type } = effect?.ongoing ?? {};
  return [
    ...[...condition, ...(worsens_to?.condition ?? [])].map((each): Claim => [each, text.includes(each.slice(0, 6))]),
    // A DC of 1 stands for an action that needs no check.
    ['escape', typeof escapeDc !== 'number' || escapeDc === 1 || text.includes(`dc ${escapeDc}`)],
    ['ongoing damage', damage === undefined || hasDamage(text, damage, type)],
  ];
}

function meanOf(dice: unknown): number {
  const roll = diceSumOf(dice as string, {});
  return meanOfDice(roll) + roll.bonus;
}

/** Whether the text has these dice, or dice and the extra ones of a charge that come to them. */
function hasDamage(text: string, damage: unknown, type = ''): boolean {
  const rolls = [...text.matchAll(/(extra )?(\d+) (?:\((\d+d[^)]+)\) )?(\w+)/g)].map(([, extra, flat, dice, word]) => ({
    isExtra: extra !== undefined,
    dice: dice?.replaceAll(' ', '') ?? flat,
    fits: word?.startsWith(type) ?? false,
  }));
  const extras = rolls.filter(({ isExtra }) => isExtra).map(({ dice }) => meanOf(dice));
  return rolls.some(
    ({ dice, fits }) => fits && (dice === String(damage) || extras.includes(meanOf(damage) - meanOf(dice))),
  );
}

function featureClaims({ features = {} }: Monster, printed: Printed): Claim[] {
  return Object.entries(features).flatMap(([id, { damage, type, dc, adds, heal, casts, slot }]) => {
    const text = textOf(wordsOf(id), printed);
    const claims: Claim[] = [
      ['damage', damage === undefined || text.replaceAll(' ', '').includes(`(${damage})${type ?? ''}`)],
      ['dc', dc === undefined || new RegExp(`dc (of )?${dc}`).test(text)],
      ['adds', adds === undefined || text.includes(`adds ${adds}`)],
      ['heal', heal === undefined || text.replaceAll(' ', '').includes(String(heal))],
      ['spell', casts === undefined || hasSpell(printed.entries.join(' '), casts, slot)],
    ];
    return claims.map(([what, holds]): Claim => [`${wordsOf(id)} ${what}`, holds]);
  });
}

function hasSpell(text: string, id: string, slot?: number): boolean {
  return new RegExp(id.replaceAll('-', '.') + (slot ? ` \\(level ${slot}` : '')).test(text);
}

function spellClaims({ spellcasting = [] }: Monster, { entries }: Printed): Claim[] {
  const text = entries.join(' ');
  const listedUnder = (heading: string) =>
    text
      .split(heading)
      .slice(1)
      .map((rest) => rest.split(/\d\/day/)[0])
      .join();
  return spellcasting.flatMap(({ dc, bonus, slots = [], spells = [], at_will = [], per_day = {} }): Claim[] => [
    ['spell dc', dc === undefined || text.includes(`save dc ${dc}`)],
    ['spell bonus', bonus === undefined || text.includes(`+${bonus} to hit with spell`)],
    ['slots', slots.every((count, at) => new RegExp(`${at + 1}\\w\\w level \\(${count} slot`).test(text))],
    ...spells.map((id): Claim => [id, hasSpell(text, id)]),
    ...(Array.isArray(at_will) ? at_will.map((id) => [id, { slot: undefined }] as const) : Object.entries(at_will)).map(
      ([id, { slot }]): Claim => [id, hasSpell(text, id, slot) && text.includes('at will')],
    ),
    ...Object.entries(per_day).map(([id, daily]): Claim => {
      const { uses, slot } = typeof daily === 'number' ? { uses: daily, slot: undefined } : daily;
      return [id, hasSpell(listedUnder(`${uses}/day`), id, slot)];
    }),
  ]);
}
