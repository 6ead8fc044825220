// How many levels the party may have gained at each point of the days.
import { sumBy } from 'es-toolkit/math';
import type { Spot } from '../read/spot.ts';
import type { Character } from '../scenario.ts';
import type { EventEntry } from '../schema/event.ts';
import type { Compendium } from './compendium.ts';
import { afterLevels, roomOf } from './later-character.ts';
import type { Member } from './party.ts';
import { resolveRepeat } from './repeat.ts';

/** The most that one round of some events can give. */
export function levelsIn(entries: readonly EventEntry[] = []): number {
  return sumBy(entries, (entry) => resolveRepeat(entry.repeat).repeat * levelsInOne(entry));
}

export function levelsInOne({ level_up = 0, events, one_of = [], check }: EventEntry): number {
  const branches = [events, check?.pass, check?.fail, ...one_of.map((entry) => [entry])];
  return level_up + branches.reduce((most, branch) => Math.max(most, levelsIn(branch)), 0);
}

/** Follows the days as they are resolved. Where a level may or may not be gained, what follows is built for both. */
export class Advancement {
  /** The party after each number of levels gained, from none. */
  readonly parties: Character[][];
  /** Each place where levels are given, and whether anyone could still gain one there. */
  readonly gains: { spot: Spot; hasRoom: boolean }[] = [];
  private readonly members: readonly Member[];
  private readonly compendium: Compendium;
  /** Past this, nobody has a level left to gain. */
  private readonly room: number;
  private least = 0;
  private most = 0;

  constructor(members: readonly Member[], compendium: Compendium) {
    this.members = members;
    this.compendium = compendium;
    this.parties = [members.map(({ character }) => character)];
    this.room = Math.max(0, ...members.map(({ character }) => roomOf(character)));
  }

  /** The numbers of levels that the party may have gained by now. */
  get possible(): number[] {
    return Array.from({ length: this.most - this.least + 1 }, (_, at) => this.least + at);
  }

  /** The parties after one level and more, as far as can have been reached by now. */
  get later(): Character[][] {
    return this.parties.slice(1, this.most + 1);
  }

  /** For a level that is sure to be gained if this point is reached. */
  gain(levels: number, spot: Spot): void {
    if (levels > 0) this.gains.push({ spot, hasRoom: this.least < this.room });
    this.least = Math.min(this.room, this.least + levels);
    this.reach(this.most + levels);
  }

  /** Resolves something that is played up to `times` times, and can give so many `levels` in each. */
  through<Value>(levels: number, times: number, isSure: boolean, resolve: () => Value): Value {
    const { least, most } = this;
    this.reach(most + Math.max(0, times - 1) * levels);
    const value = resolve();
    this.least = isSure ? Math.min(this.room, least + times * (this.least - least)) : least;
    this.reach(most + times * levels);
    return value;
  }

  private reach(most: number): void {
    this.most = Math.min(this.room, most);
    for (let gained = this.parties.length; gained <= this.most; gained++)
      this.parties.push(this.members.map((member) => afterLevels(member, gained, this.compendium)));
  }
}
