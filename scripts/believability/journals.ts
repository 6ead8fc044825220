import { compileArms } from '../../src/compile/plan.ts';
import { TrialKeys } from '../../src/dice/trial-keys.ts';
import { trialOf } from '../../src/engine/play/scheduler.ts';
import type { Entry } from '../../src/engine/state/journal.ts';
import { retell } from '../../src/run/replay.ts';
import { loadScenario } from '../../src/scenario/load.ts';

export const percent = (share: number) => `${Math.round(100 * share)}%`;

export function only<Kind extends Entry['kind']>(kind: Kind, entries: readonly Entry[]) {
  return entries.filter((entry): entry is Entry & { kind: Kind } => entry.kind === kind);
}

/** Plays the first arm of a scenario, and gives each trial's journal. */
export function played(written: string | object, trials: number) {
  const text = typeof written === 'string' ? written : JSON.stringify(written);
  const scenario = loadScenario({ name: 'believability.yaml', text });
  const keys = new TrialKeys(scenario.seed);
  const [trial] = compileArms(scenario).map(({ plan }) => trialOf(plan));
  if (!trial) throw new Error('There is no arm to play.');
  const all = Array.from({ length: trials }, (_, number) => {
    keys.read(number, trial.key);
    return retell(trial).journal;
  });
  return { party: scenario.party, journals: all };
}

/** The entries of each fight that was fought, from its start to its end. */
export function fightsIn(journal: readonly Entry[]): Entry[][] {
  const starts = journal.flatMap(({ kind }, at) => (kind === 'fight' ? [at] : []));
  const ends = journal.flatMap(({ kind }, at) => (kind === 'fight_end' ? [at] : []));
  return starts
    .map((start, at) => journal.slice(start, (ends[at] ?? start) + 1))
    .filter((fight) => roundsOf(fight) > 0);
}

export const roundsOf = (fight: readonly Entry[]) => only('round', fight).length;
