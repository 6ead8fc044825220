import { mean, sum } from 'es-toolkit/math';
import { Pool } from '../../src/engine/plan/ledger.ts';
import { table } from '../reference/markdown.ts';
import { fightsIn, only, percent, played, roundsOf } from './journals.ts';

const TRIALS = 500;

/** Measured on battlecast-engine: level, monsters, rounds, hit points missing at the end, and fights lost. */
const FIGHTS = [
  [1, '4 goblin warriors', 4.1, 0.21, 0.05],
  [3, '4 ghouls', 4.0, 0.17, 0.02],
  [5, '2 ogres', 2.5, 0.03, 0],
  [5, '2 trolls', 5.3, 0.19, 0.03],
  [5, 'a mage and 4 guards', 5.0, 0.78, 0.29],
  [8, 'young red dragon', 8.0, 0.84, 0.54],
  [8, '3 hill giants', 6.9, 0.4, 0.07],
  [17, 'lich', 4.6, 0.42, 0],
] as const;

/** Spells that only deal damage or heal, which shows how much the others do. */
const PLAIN_SPELLS = {
  cleric: ['sacred-flame', 'guiding-bolt', 'cure-wounds', 'healing-word', 'flame-strike', 'harm', 'fire-storm'],
  wizard: ['fire-bolt', 'ray-of-frost', 'magic-missile', 'scorching-ray', 'fireball', 'cone-of-cold', 'disintegrate'],
};

/** As there, the party spends freely and never leaves the fight. */
function play(level: number, fight: string, spells: Record<string, string[]>) {
  const party = ['fighter', 'rogue', 'cleric', 'wizard'].map((name) => ({
    class: name,
    level,
    prepared: spells[name],
  }));
  const policy = { retreat: 'never', pacing: 'spend_all' };
  const { party: characters, journals } = played(
    { rules: ['srd-2024'], party, policy, days: [{ events: [{ fight }] }] },
    TRIALS,
  );
  const fights = journals.flatMap(fightsIn);
  const changes = only('change', fights.flat()).filter(({ pool }) => pool === Pool.Hp);
  const full = sum(characters.map(({ max_hp }) => max_hp));
  return {
    rounds: mean(fights.map(roundsOf)),
    missing: sum(changes.map(({ lost, gained }) => lost - gained)) / fights.length / full,
    lost: mean(only('fight_end', fights.flat()).map(({ outcome }) => Number(outcome === 'lost'))),
  };
}

export function besideTheGrid(): string[] {
  const rows = FIGHTS.map(([level, fight, rounds, missing, lost]) => {
    const all = [{ rounds, missing, lost }, play(level, fight, {}), play(level, fight, PLAIN_SPELLS)];
    const cells = (show: (each: (typeof all)[number]) => string) => all.map(show).join(', ');
    return [
      String(level),
      fight,
      cells((each) => each.rounds.toFixed(1)),
      cells((each) => percent(each.missing)),
      cells((each) => percent(each.lost)),
    ];
  });
  const { rounds, missing, lost } = play(8, 'young red dragon', { ...PLAIN_SPELLS, wizard: ['fire-bolt', 'fireball'] });
  return [
    '## A second engine, with a grid',
    `[battlecast-engine](https://github.com/stale2000/battlecast-engine) played 300 fights a row under the 2024 rules. Ours are ${TRIALS}, for a fighter, rogue, cleric and wizard who spend freely and never leave. Each cell has its figure, then ours, then ours with spells that only deal damage or heal.`,
    table(['Level', 'Monsters', 'Rounds', 'Hit points missing', 'Fights lost'], rows),
    `With a wizard who knows only fire, our dragon takes ${rounds.toFixed(1)} rounds, leaves ${percent(missing)} missing and wins ${percent(lost)}.`,
  ];
}
