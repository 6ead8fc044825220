import { ABILITIES } from '../../game/abilities.ts';
import { idOf, wordsOf } from '../../game/names.ts';
import { SKILL_NAMES } from '../../game/skills.ts';
import { anyAt, flagAt, listAt, numberAt, textAt } from '../json.ts';
import { BY_HAND, isOnlyFigures } from '../sheet/left-out.ts';
import { sourceNamed } from '../sheet/played.ts';
import type { LeftOut, Sheet } from '../sheet/sheet.ts';
import type { BeyondCharacter } from './character.ts';
import { speciesTraits } from './in-force.ts';
import { awaitsAttunement, isInUse, sourceOf } from './inventory.ts';
import { longName, type Modifier, type Modifiers } from './modifiers.ts';

/** Modifiers on which no figure of Longrest's rests, by their type or their subtype. */
const IDLE_TYPES =
  /^(language|sense|set-base|size|speed-|carrying-|stealth-|enable-feature|weapon-mastery)|proficiency|expertise|^kensei|^monk-/;
const IDLE_SUBTYPES =
  /speed|movement|vision|sight|sense$|^passive-|^subclass$|^attunement-|^choose-|reach$|range|-tools$/;
const OTHER_SKILLS = new Set(SKILL_NAMES.filter((skill) => skill !== 'medicine').map(idOf));
const DEFENSES = ['resistance', 'immunity', 'vulnerability'];

/** The site's numbers, among `characterValues`, of what a player may set by hand and a party entry cannot hold. */
const SET_BY_HAND = Object.entries({
  'a save DC': [14, 15],
  'a tool proficiency': [34],
  'saving throws': [38, 39, 40, 41],
});

/** Asked last, when every figure has taken the modifiers that it follows. */
export function readLeftOut(character: BeyondCharacter): Pick<Sheet, 'defenses' | 'saves' | 'leftOut'> {
  const { data, modifiers, level } = character;
  const against = (type: string) =>
    modifiers.all
      .filter((modifier) => modifier.type === type)
      .map(({ subType, restriction }) => `${wordsOf(subType)}${restriction ? ' (only sometimes)' : ''}`);
  const saves = ABILITIES.filter((ability) =>
    modifiers.has('proficiency', `${longName(ability)}-saving-throws`, 'saving-throws'),
  );
  const modifying = new Set(modifiers.all.map(({ source }) => source.name));
  const chosen = [...listAt(data, 'feats'), ...listAt(data, 'options.class'), ...speciesTraits(data, level)]
    .map(sourceOf)
    .filter((source) => !(isOnlyFigures(source) && modifying.has(source.name)));
  const actions = listAt(data, 'customActions').map((row) => sourceNamed(textAt(row, 'name')));
  const sources = [...chosen, ...listAt(data, 'inventory').filter(doesMore).map(sourceOf), ...actions];
  return {
    defenses: {
      resistances: against('resistance'),
      immunities: against('immunity'),
      vulnerabilities: against('vulnerability'),
    },
    saves,
    leftOut: [...sources.map((source) => ({ source })), ...unreadModifiers(modifiers), ...setByHand(data)],
  };
}

export function unreadModifiers({ unread }: Modifiers): LeftOut[] {
  return unread.filter(matters).map(({ type, subType, restriction, source }) => ({
    source,
    what: `${restriction ? 'conditional ' : ''}${wordsOf(type)}: ${wordsOf(subType)}`,
  }));
}

function matters({ type, subType }: Modifier): boolean {
  if (DEFENSES.includes(type) || IDLE_TYPES.test(type)) return false;
  return subType.endsWith('-attacks') || !(IDLE_SUBTYPES.test(subType) || OTHER_SKILLS.has(subType));
}

/** Whether a magic item does anything that its modifiers do not show. */
function doesMore(row: unknown): boolean {
  if (!flagAt(row, 'definition.magic') || !isInUse(row) || awaitsAttunement(row)) return false;
  return listAt(row, 'definition.grantedModifiers').length === 0 || Boolean(anyAt(row, 'limitedUse'));
}

function setByHand(data: unknown): LeftOut[] {
  const rows = listAt(data, 'characterValues').filter((row) => numberAt(row, 'value'));
  const types = new Set(rows.map((row) => numberAt(row, 'typeId')));
  const whats = SET_BY_HAND.filter(([, ids]) => ids.some((id) => types.has(id))).map(([what]) => what);
  if (listAt(data, 'customDefenseAdjustments').length > 0) whats.push('resistances or immunities');
  return whats.map((what) => ({ source: BY_HAND, what }));
}
