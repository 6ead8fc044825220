import { useId } from 'preact/hooks';
import { idOf } from '../../../../game/names.ts';
import { isPlainMap } from '../../../../scenario/read/plain-data.ts';
import { IconButton } from '../../parts/icon.tsx';
import { choicesOf, textOf } from '../../parts/titles.ts';
import { asList, asMap } from '../../text/entry.ts';
import { Counts } from '../general/entries.tsx';
import { Group } from '../general/groups.tsx';
import type { Layouts, ViewProps } from '../general/layout.ts';
import { switchWay } from '../general/set-aside.ts';
import type { Setting } from '../general/setting.ts';
import { TypedField } from '../general/typed-field.tsx';
import { filled } from '../scenario-data.ts';
import { editionPlayed } from './known-names.ts';

/** Each edition's own words. Either edition also takes the other's. */
export const DIFFICULTIES_BY_EDITION = {
  2014: ['easy', 'medium', 'hard', 'deadly'],
  2024: ['low', 'moderate', 'high'],
};

const FRESH_ATTACK = { bonus: 5, damage: '2d6+3' };
const FRESH_MONSTER = { hp: 60, ac: 14, attack: { ...FRESH_ATTACK, count: 2 } };

/** The ways to say who the foes are, each by the key that tells it. A monster of one's own may have a rating too. */
const WAYS = {
  difficulty: ['By difficulty', { difficulty: 'medium' }],
  monsters: ['By name', { monsters: { ogre: 2 } }],
  cr: ['By challenge rating', { cr: 3 }],
  xp: ['By experience', { xp: 2000 }],
  hp: ['My own monster', FRESH_MONSTER],
} as const;
type Way = keyof typeof WAYS;
const WAY_KEYS = Object.keys(WAYS) as Way[];
const IN_ANY_WAY = ['targets', 'distance', 'surprise'];

export const isDifficulty = (value: unknown) =>
  Object.values(DIFFICULTIES_BY_EDITION)
    .flat()
    .includes(idOf(textOf(filled(value))));

function wayOf(fight: Setting): Way {
  if (fight.keys.some(({ name }) => name === 'hp')) return 'hp';
  return WAY_KEYS.find((way) => way in asMap(fight.entry.value)) ?? 'difficulty';
}

/** A fight as a set of keys, whichever short form it is written in. */
export function fightInFull(written: Setting): Setting {
  const entry = written.entry.as((value) => (isPlainMap(value) || isDifficulty(value) ? value : { monsters: value }));
  const fight = written.with({ entry, key: { shape: { blocks: written.shape.blocks ?? [], short: 'difficulty' } } });
  const way = wayOf(fight);
  const own = way === 'hp' ? ['count', 'hp', 'ac', 'attack'] : way === 'cr' ? [way, 'count'] : [way];
  const barred =
    way === 'hp' ? [] : [...WAY_KEYS.filter((other) => other !== way), ...(way === 'monsters' ? ['count'] : [])];
  return fight.with({ layout: { first: [<Foes key="foes" fight={fight} way={way} />, ...own], barred } });
}

function Foes({ fight, way }: { fight: Setting; way: Way }) {
  const id = useId();
  const choose = (next: Way) =>
    switchWay(fight.entry, way, next, (earlier) => {
      const kept = Object.entries(asMap(fight.entry.value)).filter(([key]) => IN_ANY_WAY.includes(key));
      const foes = isDifficulty(earlier) ? { difficulty: earlier } : asMap(earlier ?? WAYS[next][1]);
      const all = { ...foes, ...Object.fromEntries(kept) };
      return next === 'difficulty' && Object.keys(all).length === 1 ? asMap(all).difficulty : all;
    });
  return (
    <div class="field">
      <label for={id}>Foes</label>
      <select
        id={id}
        name={fight.place}
        value={way}
        onChange={({ currentTarget }) => choose(currentTarget.value as Way)}
      >
        {WAY_KEYS.map((each) => (
          <option key={each} value={each}>
            {WAYS[each][0]}
          </option>
        ))}
      </select>
    </div>
  );
}

function Monsters({ setting }: ViewProps) {
  // "2 ogres" is counted in its own words, and a name may take its count from beside it.
  const isInWords = asList(setting.entry.value).some((each) => typeof each === 'string' && /\d|\$|,| and /.test(each));
  const isText = typeof setting.entry.value === 'string' && (isInWords || setting.parent?.at('count').isWritten);
  return isText ? <TypedField setting={setting.with({ layout: { isWide: true } })} /> : <Counts setting={setting} />;
}

/** So many of a shipped monster, or one with figures of its own. */
function Monster({ setting, tools }: ViewProps) {
  if (isPlainMap(setting.shown)) return <Group setting={setting} tools={tools} />;
  const label = `Give ${setting.title} figures of its own`;
  const writeOut = () => setting.entry.update((count) => ({ count, ...FRESH_MONSTER }));
  const allTools = (
    <>
      <IconButton icon="more" label={label} name={setting.place} onClick={writeOut} />
      {tools}
    </>
  );
  return <TypedField setting={setting} tools={allTools} />;
}

const onMonsters = (key: string) => `fight.${key}, monsters.*.${key}`;

export const FIGHT_LAYOUTS: Layouts = {
  'fight.difficulty, fight.monsters, fight.xp': { isNeeded: true },
  'fight.difficulty': { among: () => choicesOf(DIFFICULTIES_BY_EDITION[editionPlayed()]), slider: 'difficulty' },
  'fight.cr': { isNeeded: ({ parent }) => parent !== undefined && wayOf(parent) === 'cr', slider: 'cr' },
  'fight.xp': { slider: 'xp' },
  'fight.count': { hint: ({ parent }) => (parent && wayOf(parent) === 'cr' ? '1' : 'Varies'), slider: 'monsters' },
  'fight.targets': { words: { random: 'Anyone', front_line: 'The front line', weakest: 'The weakest' } },
  'fight.distance': { words: { far: 'Far off', engaged: 'Among the party' } },
  'fight.surprise': { words: { party: 'The party', monsters: 'The monsters' } },
  'fight.monsters': { View: Monsters },
  'fight.monsters.*': { View: Monster, fresh: 1, isOpen: true, first: ['count', 'hp', 'ac', 'attack'] },
  [onMonsters('hp')]: { slider: 'monster hp' },
  ...Object.fromEntries(
    ['attack', 'ranged_attack', 'legendary_actions'].map((key) => [
      onMonsters(key),
      { additions: [['Attack', FRESH_ATTACK]], each: { first: ['bonus', 'damage', 'count'] } },
    ]),
  ),
  [onMonsters('powers')]: {
    additions: [['Power', { name: 'Breath', damage: '6d6', save: { ability: 'dex', dc: 13, half: true } }]],
  },
};
