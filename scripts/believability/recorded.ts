import { readFileSync } from 'node:fs';
import { mean, sum } from 'es-toolkit/math';
import { Pool } from '../../src/engine/plan/ledger.ts';
import type { Entry } from '../../src/engine/state/journal.ts';
import { table } from '../reference/markdown.ts';
import { fightsIn, only, percent, played, roundsOf } from './journals.ts';

const TRIALS = 300;

const lostFrom = (pool: Pool, entries: readonly Entry[]) =>
  sum(only('change', entries).map((change) => (change.pool === pool ? change.lost : 0)));

export function besideRecordedPlay(): string[] {
  const { party, journals } = played(readFileSync('scenarios/week.yaml', 'utf8'), TRIALS);
  const fights = journals.flatMap(fightsIn);
  const [all, inFights] = [journals.flat(), fights.flat()];
  const names = party.map(({ name }) => name);
  const attacks = only('attack', inFights).filter(({ who }) => names.includes(who));
  const share = (...results: string[]) => percent(mean(attacks.map(({ result }) => Number(results.includes(result)))));
  const wizard = party.find(({ classes }) => classes[0]?.id === 'wizard')?.name;
  const onFireball = sum(
    only('use', all).map(({ who, title, slot }) => (who === wizard && title === 'fireball' ? slot : 0)),
  );
  const wizards = all.filter((entry) => entry.kind === 'change' && entry.who === wizard);
  const full = sum(party.map(({ max_hp }) => max_hp));
  const hasDeathSave = (fight: Entry[]) => only('test', fight).some(({ purpose }) => purpose === 'death save');
  const rows = [
    ['Rounds a fight', 'At least 2.9', mean(fights.map(roundsOf)).toFixed(1)],
    [
      "The party's hit points lost in a fight",
      '16%, and 30% where anyone was hurt',
      percent(lostFrom(Pool.Hp, inFights) / fights.length / full),
    ],
    ['Attacks that hit, and critical hits', '75% and 9%', `${share('hit', 'critical')} and ${share('critical')}`],
    [
      'Slot levels that a character spends in a fight',
      '2.0',
      (lostFrom(Pool.SlotLevels, inFights) / fights.length / party.length).toFixed(1),
    ],
    [
      'Slot levels spent away from fights',
      '41% to 68%',
      percent(1 - lostFrom(Pool.SlotLevels, inFights) / lostFrom(Pool.SlotLevels, all)),
    ],
    ["Fireball's share of a wizard's slot levels", '5%', percent(onFireball / lostFrom(Pool.SlotLevels, wizards))],
    [
      'Fights in which someone rolls a death save',
      '13% to 20%',
      percent(mean(fights.map((fight) => Number(hasDeathSave(fight))))),
    ],
  ];
  return [
    '## Recorded play',
    `The records are of 2014 games whose fights are not matched to ours: one table of seven, from CritRoleStats' logs of Critical Role as a model counted them, and online play from FIREBALL (Zhu and others, 2023). Ours are ${TRIALS} trials of \`scenarios/week.yaml\` under \`srd-2014\`.`,
    table(['Figure', 'Recorded', 'Ours'], rows),
  ];
}
