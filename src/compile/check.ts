import type { CheckPlan } from '../engine/character/hero-plan.ts';
import { ABILITIES, ABILITY_NAMES, modifierOf } from '../scenario/abilities.ts';
import type { Character } from '../scenario/scenario.ts';
import type { Check } from '../scenario/schema/check.ts';
import { SKILLS } from '../scenario/skills.ts';
import { capitalize, wordsOf } from '../scenario/values/id.ts';

export function compileCheck({ skill, ability, dc, advantage_with }: Check, party: readonly Character[]): CheckPlan {
  const base = skill ? SKILLS[skill] : (ability ?? 'con');
  return {
    title: `${skill ? capitalize(wordsOf(skill)) : ABILITY_NAMES[base]} check`,
    ability: ABILITIES.indexOf(base),
    dc,
    bonuses: Int32Array.from(party, ({ checks, abilities }) => (skill ? checks[skill] : modifierOf(abilities[base]))),
    advantages: Int32Array.from(party, ({ traits }) => (traits.some(({ id }) => id === advantage_with) ? 1 : 0)),
  };
}
