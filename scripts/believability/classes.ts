import { sum } from 'es-toolkit/math';
import { typicalMonsters } from '../../src/scenario/resolve/typical-monsters.ts';
import { table } from '../reference/markdown.ts';
import { only, played, roundsOf } from './journals.ts';

const TRIALS = 40;
const LEVELS = [1, 5, 11, 17];
const HITS = 0.65;
const ROUNDS = 3;

/** From The Finished Book, by Tom Dunn: damage a round in 2014 at those levels, if every attack hit. */
const BASELINES = {
  barbarian: [10.2, 22.7, 28.6, 37],
  bard: [7.7, 17, 31.8, 45.5],
  cleric: [7.7, 17, 34.5, 47.3],
  druid: [7.7, 17, 31.8, 45.5],
  fighter: [10, 25.1, 41.4, 47.4],
  monk: [12, 27.9, 34, 42],
  paladin: [10, 27.4, 45.2, 55.9],
  ranger: [7.5, 21.6, 30.1, 40],
  rogue: [10, 18, 29.5, 40],
  sorcerer: [7.4, 18, 33.5, 47.2],
  warlock: [9.3, 23.6, 43.9, 58.1],
  wizard: [7.7, 18, 33.1, 46.4],
};

/**
 * A day of six fights and two short rests, each against one harmless monster with the defenses that are typical of the
 * level, and the hit points of about three rounds. An ally stands by and does nothing.
 */
function damageARound(name: string, level: number, edition: string, expected: number): number {
  const { ac, saves } = typicalMonsters().find(({ monster }) => monster.cr === level)?.monster ?? {};
  const fights = { fight: { hp: Math.round(ROUNDS * expected), ac, saves, targets: 'random' }, repeat: 2 };
  const party = [
    { class: name, level },
    { name: 'Ally', class: 'fighter', level: 1, class_features: false, attack: { count: 0 } },
  ];
  const days = [{ events: [fights, { pause: '1h' }, fights, { pause: '1h' }, fights] }];
  const entries = played(
    { rules: [`srd-${edition}`], party, policy: { retreat: 'never' }, days },
    TRIALS,
  ).journals.flat();
  return sum(only('wound', entries).map(({ damage }) => damage)) / roundsOf(entries);
}

export function besideTheBaselines(): string[] {
  const rows = Object.entries(BASELINES).map(([name, published]) => [
    name,
    ...LEVELS.map((level, at) => {
      const expected = HITS * (published[at] ?? 0);
      const ours = ['2014', '2024'].map((edition) => damageARound(name, level, edition, expected).toFixed(0));
      return `${expected.toFixed(0)}: ${ours.join(', ')}`;
    }),
  ]);
  return [
    '## Class baselines',
    `The baselines are Tom Dunn's, from [The Finished Book](https://github.com/tomedunn/the-finished-book), for 2014 characters with no subclass who hit ${100 * HITS}% of the time. Ours play ${TRIALS} days of six fights and two short rests, each against one harmless monster that lasts about ${ROUNDS} rounds. Each cell has the baseline's damage a round, then ours in 2014 and in 2024.`,
    table(['Class', ...LEVELS.map((level) => `Level ${level}`)], rows),
  ];
}
