import { ABILITY_NAMES, type Ability } from '../../../../game/abilities.ts';
import { idOf } from '../../../../game/names.ts';
import { valueAt } from '../../../../scenario/read/plain-data.ts';
import { carried } from '../../page/carried.ts';
import { Icon } from '../../parts/icon.tsx';
import { choicesOf, textOf, titleOf } from '../../parts/titles.ts';
import { outline } from '../../results/live.ts';
import { asList, asMap } from '../../text/entry.ts';
import { Counts } from '../general/entries.tsx';
import { Part } from '../general/field.tsx';
import { Group, Inline } from '../general/groups.tsx';
import type { Layout, Layouts, ViewProps } from '../general/layout.ts';
import { seek } from '../general/more.tsx';
import type { Setting } from '../general/setting.ts';
import { RenamingField } from '../general/typed-field.tsx';
import { filled, formData } from '../scenario-data.ts';
import { namesOf, ownNames } from './known-names.ts';
import { inheritedByCharacters, laidOver } from './policy.tsx';

/** The character that a setting is part of, as last played. That tells what the empty fields come to. */
export function sheetOf({ entry }: Setting) {
  const sheets = outline.value?.party;
  return sheets?.length === asList(formData.value?.data.party).length ? sheets[Number(entry.path[1])] : undefined;
}

/** Where a sheet holds something else than the key's own figure. */
const ON_THE_SHEET: Record<string, string[]> = {
  armor: ['armor', 'id'],
  weapon: ['weapon', 'id'],
  off_hand: ['off_hand', 'id'],
  ranged_weapon: ['ranged_weapon', 'id'],
};

function figurePlayed(setting: Setting): string | undefined {
  const figure = valueAt(sheetOf(setting), ON_THE_SHEET[setting.key.name] ?? setting.entry.path.slice(2));
  return figure === undefined ? undefined : typeof figure === 'boolean' ? (figure ? 'yes' : 'no') : textOf(figure);
}

function choicePlayed(setting: Setting): string {
  const choice = setting.isWritten ? undefined : figurePlayed(setting);
  return choice === undefined ? 'Usual' : `Usual: ${titleOf(choice).toLowerCase()}`;
}

function subclassesOf(classes: readonly unknown[]) {
  const ids = classes.map((each) => idOf(textOf(filled(each))));
  const shipped = Object.entries(carried('catalog').subclasses).filter(([, of]) => ids.includes(of ?? ''));
  return choicesOf([...shipped.map(([id]) => id), ...ownNames('subclasses')]);
}

function classesOf(character: Setting | undefined): unknown[] {
  const { class: only, classes } = asMap(character?.entry.value);
  return only === undefined ? Object.keys(asMap(classes)) : [only];
}

function Name({ setting }: ViewProps) {
  const named = { character: Number(setting.entry.path[1] ?? 0) };
  return <RenamingField setting={setting} named={named} name={textOf(setting.entry.value)} />;
}

function Multiclass({ character }: { character: Setting }) {
  const multiclass = ({ currentTarget }: MouseEvent) => {
    const form = (currentTarget as HTMLElement).closest('.fields');
    character.entry.update((old) => {
      const { class: only, level = 1 } = asMap(old);
      const classes = ['classes', { [textOf(filled(only))]: level }];
      const kept = Object.entries(asMap(old)).filter(([key]) => key !== 'level');
      return Object.fromEntries(kept.map((pair) => (pair[0] === 'class' ? classes : pair)));
    });
    seek(character.at('classes'), form);
  };
  return (
    <div class="adder wide">
      <button type="button" class="chip" name="party.classes" onClick={multiclass}>
        <Icon name="add" />
        Multiclass
      </button>
    </div>
  );
}

function OwnTactics({ setting }: ViewProps) {
  return <Part of={laidOver(setting, inheritedByCharacters()).with({ layout: { View: Group } })} />;
}

function whatTheyAre(character: Setting) {
  const { class: only, classes, monster } = asMap(character.entry.value);
  const sidekick = monster === undefined ? [] : ['monster'];
  if (classes !== undefined) return [...sidekick, 'classes'];
  if (only === undefined) return [...sidekick, 'class', 'level'];
  return [...sidekick, 'class', 'level', <Multiclass key="multiclass" character={character} />];
}

const CHARACTER: Layout = {
  first: (character) => [
    'name',
    ...whatTheyAre(character),
    { fold: 'Subclass, species and feats', keys: ['subclass', 'species', 'feats', 'traits'] },
    { fold: 'Hit points, armor and attack', keys: ['max_hp', 'ac', 'armor', 'shield', 'weapon', 'attack'] },
    'abilities',
    { fold: 'Spells', keys: ['prepared', 'spells'] },
    { fold: 'Gear and tools', keys: ['gear', 'tools'] },
    'start',
    'policy',
  ],
  barred: (character) => (character.at('classes').isWritten ? ['class', 'level'] : ['classes']),
};

export const CHARACTER_LAYOUTS: Layouts = {
  '.party': { each: CHARACTER },
  'party.name': { View: Name, hint: (name) => (name.isWritten ? undefined : sheetOf(name)?.name) ?? 'By class' },
  'party.class, party.level': { isNeeded: ({ parent }) => parent?.at('monster').isWritten === false },
  'party.class, party.classes': { among: () => choicesOf(namesOf('classes')) },
  'party.level': { slider: 'level' },
  'party.classes': { title: 'Levels by class, the starting class first', isOpen: true },
  'party.subclass': {
    among: ({ parent, shown }) =>
      typeof shown === 'object' ? choicesOf(classesOf(parent).map(textOf)) : subclassesOf(classesOf(parent)),
    words: { parts: 'One for each class…' },
  },
  'party.subclass.*': { among: ({ key }) => subclassesOf([key.name]) },
  'party.max_hp, party.ac, party.initiative, party.attack.bonus, party.attack.damage, party.abilities.*, party.checks.*':
    { hint: figurePlayed },
  'party.armor, party.shield, party.weapon, off_hand, ranged_weapon': { hint: choicePlayed },
  'party.max_hp': { slider: 'max hp' },
  'party.ac': { slider: 'armor class' },
  'party.attack': { View: Inline },
  'abilities.*, saves.*': { title: ({ key }) => ABILITY_NAMES[key.name as Ability] },
  'party.abilities.*': { slider: ({ key }) => key.name },
  'party.gear': { View: Counts },
  'party.start': { first: ['hp', 'hit_dice', 'slots', 'exhaustion'] },
  'start.hit_dice': { words: { parts: 'By size of die…' } },
  'start.slots': { words: { 0: 'None', parts: 'By level…' } },
  'party.policy': { View: OwnTactics },
};
