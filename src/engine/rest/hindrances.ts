import { bestAt, rollCheck } from '../character/d20.ts';
import type { Hero } from '../character/hero.ts';
import { useSupply } from '../supplies.ts';
import type { Trial } from '../trial.ts';
import type { Hindrance } from './rest-plan.ts';

export function suffers(trial: Trial, hero: Hero, hindrance: Hindrance): boolean {
  if ((hindrance.places & (1 << trial.pause.place)) === 0) return false;
  if (hindrance.item >= 0 && useSupply(trial, hindrance.item)) {
    if (trial.plan.items[hindrance.item]!.feeds) hero.lastFed = trial.day.number;
    hero.ledger[hindrance.countAt + 1]!++;
    return false;
  }
  const avoided = passesCheck(trial, hero, hindrance);
  hero.ledger[hindrance.countAt + (avoided ? 1 : 0)]!++;
  if (!avoided)
    trial.journal?.push({ kind: 'hindered', who: hero.name, title: hindrance.title, clause: hindrance.clause });
  return !avoided;
}

function passesCheck(trial: Trial, hero: Hero, { check, rolledOnce }: Hindrance): boolean {
  if (!check) return false;
  if (rolledOnce === 0) return rollCheck(trial, hero, check) >= 0;
  const { pause } = trial;
  if ((pause.rolledForAll & rolledOnce) === 0) {
    pause.rolledForAll |= rolledOnce;
    if (rollCheck(trial, bestAt(trial, check) ?? hero, check) >= 0) pause.passedForAll |= rolledOnce;
  }
  return (pause.passedForAll & rolledOnce) !== 0;
}
