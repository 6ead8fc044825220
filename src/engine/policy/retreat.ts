import { Life } from '../character/hero.ts';
import { WHOLE } from '../fight/fight-plan.ts';
import type { Trial } from '../trial.ts';

/** A party that may retreat gives up on a fight that has dragged on for this many rounds. */
const PATIENCE = 30;
/** Below this share of the party's hit points, nobody holds anything back. */
const DESPERATE_BELOW = 4000;

/** The dead count as having nothing, so a smaller party turns back sooner. */
function isPartyBelow({ heroes, fight }: Trial, share: number): boolean {
  let hp = 0;
  for (let index = 0; index < heroes.length; index++) hp += heroes[index]!.hp + heroes[index]!.tempHp;
  return hp * WHOLE < share * fight.rules.partyHp;
}

export function wantsToSkip(trial: Trial): boolean {
  const { retreats, skipsBelow } = trial.fight.rules;
  return retreats && (areTooManyDown(trial) || isPartyBelow(trial, skipsBelow));
}

function areTooManyDown({ livesAt, fight }: Trial): boolean {
  const down = livesAt[Life.Dying]! + livesAt[Life.Stable]!;
  return down > 0 && down * WHOLE >= fight.rules.fleesWhenDown * (down + livesAt[Life.Conscious]!);
}

/** Nobody runs from monsters that those who stand can expect to finish in the coming round. */
export function wantsToFlee(trial: Trial): boolean {
  const { fight, heroes } = trial;
  const { kind } = fight.foes[fight.focus]!.plan;
  const isHopeless = fight.round >= PATIENCE || (fight.rules.partyPower[kind] === 0 && fight.round >= 3);
  if (!areTooManyDown(trial) && !isHopeless && !isPartyBelow(trial, fight.rules.fleesBelow)) return false;
  let power = 0;
  for (const hero of heroes) if (hero.life === Life.Conscious) power += hero.plan.repertoire.atWill[kind]!;
  return power < 10 * fight.hp;
}

export function weighDanger(trial: Trial): void {
  trial.fight.isDesperate = trial.livesAt[Life.Dying]! > 0 || isPartyBelow(trial, DESPERATE_BELOW);
}
