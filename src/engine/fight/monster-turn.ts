import { writeRoll } from '../character/bookkeeping.ts';
import { Life } from '../character/hero.ts';
import type { Trial } from '../trial.ts';
import { Aim, Side } from './fight-plan.ts';
import type { Foe } from './fight-state.ts';
import { foeSaves, freeFoe } from './foe-harm.ts';
import { writeStatus } from './story.ts';
import { pickTarget, strikeHero, strikeParty } from './strike-party.ts';

export function playMonsterTurn(trial: Trial, foe: Foe): void {
  if (foe.hp === 0) return;
  const { attacks, powers, regeneration } = foe.plan;
  foe.dice.turnTo(trial.fight.round);
  if (regeneration > 0) regenerate(trial, foe);
  if (foe.turnsToLose > 0) loseTurn(trial, foe);
  else if (trial.fight.caughtOut === Side.Monsters) writeStatus(trial, foe.name, 'surprise', 'surprised');
  else if (powers.length === 0 || !usePowers(trial, foe)) {
    for (let at = 0; at < attacks.length; at++) strikeParty(trial, foe, attacks[at]!);
  }
}

function regenerate(trial: Trial, foe: Foe): void {
  const { plan } = foe;
  const regained = foe.typesTaken & plan.regenerationStoppedBy ? 0 : Math.min(plan.regeneration, plan.hp - foe.hp);
  foe.typesTaken = 0;
  foe.hp += regained;
  trial.fight.hp += regained;
  if (trial.journal !== null && regained > 0) writeStatus(trial, foe.name, `${regained} hit points`, 'regenerated');
}

function loseTurn(trial: Trial, foe: Foe): void {
  const strike = foe.heldBy!;
  writeStatus(trial, foe.name, strike.title, 'loses_turn');
  if (--foe.turnsToLose === 0 || (strike.saveEnds && foeSaves(trial, foe.holder!, strike, foe))) freeFoe(trial, foe);
}

/** Uses every free power that is ready, and the first other one. Returns whether that took its action. */
function usePowers(trial: Trial, foe: Foe): boolean {
  const { powers } = foe.plan;
  let hasActed = false;
  for (let at = 0; at < powers.length; at++) {
    const { strike, recharge, isFree } = powers[at]!;
    if (foe.powerUses[at] === 0 && recharge > 0) {
      const face = foe.dice.die(6);
      if (trial.journal !== null) writeRoll(trial, foe.name, `recharging ${strike.title}`, '1d6', face);
      if (face >= recharge) {
        foe.powerUses[at] = powers[at]!.uses;
        writeStatus(trial, foe.name, strike.title, 'recharged');
      }
    }
    if (foe.powerUses[at] === 0 || (hasActed && !isFree)) continue;
    foe.powerUses[at]!--;
    hasActed ||= !isFree;
    trial.journal?.push({ kind: 'use', who: foe.name, title: strike.title, slot: 0, pact: false });
    strikeParty(trial, foe, strike);
  }
  return hasActed;
}

const canAct = (foe: Foe) => foe.hp > 0 && foe.turnsToLose === 0;

export function makeLegendaryActions(trial: Trial): void {
  const { fight } = trial;
  if (fight.caughtOut === Side.Monsters) return;
  for (let index = fight.focus; index < fight.count; index++) {
    const foe = fight.foes[index]!;
    if (canAct(foe)) for (const strike of foe.plan.legendaryActions) strikeParty(trial, foe, strike);
  }
}

export function makePartingAttacks(trial: Trial): void {
  const { fight } = trial;
  for (let index = fight.focus; index < fight.count && trial.livesAt[Life.Conscious]! > 0; index++) {
    const foe = fight.foes[index]!;
    const strike = foe.plan.attacks[0];
    if (canAct(foe) && strike?.aim === Aim.Attack) strikeHero(trial, foe, strike, pickTarget(trial, foe, 0));
  }
}
