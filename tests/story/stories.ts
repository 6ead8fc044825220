import { storyOf } from '../../src/report/story/story.ts';
import { linesOf } from '../rule-files/rule-files.ts';
import { play } from '../support/play.ts';

/** The story of one trial with scripted rolls, as lines, without its tables and headings. */
export function tell(written, rolls = [], options = {}) {
  return linesOf(storyOf(play(written, rolls), options).filter(({ kind }) => kind === 'outline'));
}

export const ADVENTURE = `
rules: [srd-2014, srd-2024, varlyn]
party:
  - { name: Joe, class: fighter, level: 3, gear: [maintenance-kit], tools: [metalsmith], policy: { sleep_in_armor: true } }
  - { name: Ann, class: cleric, level: 3, gear: [healers-kit, rations] }
  - { name: Zed, class: warlock, level: 3, traits: [trance] }
days:
  - repeat: 3
    food: rations
    events:
      - { name: fireball, damage: { amount: 4d6, save: { ability: dex, dc: 13, half: true } } }
      - spend: { slots: { 1: 2, 2: 1 }, pact_slots: 1 }
      - { find: cloak-of-protection, chance: 30% }
      - { break: weapon, chance: 30% }
      - pause: 1h
      - fight: easy
      - { damage: { amount: 8d8, to: one }, chance: 20% }
      - travel: 9h
    night: { interruptions: [{ chance: 50%, events: [{ damage: 1d6 }, { fight: 2 wolves, chance: 50% }] }] }
  - downtime: { time: 2d, place: town }
trials: 2000
`;
