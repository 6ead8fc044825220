import type { FightMoment } from '../journal.ts';
import type { Trial } from '../trial.ts';

// These are called only when there is a journal, and are kept apart so that the code that plays stays small.

const facesOf = (trial: Trial) => [trial.firstFace, trial.secondFace].filter((face) => face > 0);

export function writeInitiative(trial: Trial, who: string, total: number): void {
  trial.journal?.push({ kind: 'initiative', who, faces: facesOf(trial), total });
}

export function writeAttack(
  trial: Trial,
  who: string,
  target: string,
  title: string,
  total: number,
  ac: number,
  hits: boolean,
  isCritical: boolean,
): void {
  const result = !hits ? 'miss' : isCritical ? 'critical' : 'hit';
  trial.journal?.push({ kind: 'attack', who, target, title, faces: facesOf(trial), total, ac, result });
}

export function writeStatus(trial: Trial, who: string, title: string, now: FightMoment): void {
  trial.journal?.push({ kind: 'status', who, title, now });
}
