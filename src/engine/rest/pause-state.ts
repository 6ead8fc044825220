import { EFFECT_KINDS, type Effect, Place } from './rest-plan.ts';

const MOST_INTERRUPTIONS = 100;

/** The pause under way. Times are minutes from its start. */
export class PauseState {
  time = 0;
  now = 0;
  place = Place.Safe;
  /** When each interruption comes in this trial, or NEVER. */
  readonly interruptionsAt = new Int32Array(MOST_INTERRUPTIONS);
  interrupted = false;
  /** The interruption under way caught the party with nobody on watch. */
  unwatched = false;
  mealCooked = false;
  /** A bit for each hindrance against which the party's one roll has been made, and for each that it passed. */
  rolledForAll = 0;
  passedForAll = 0;
  /** By EffectKind, what a hindrance has put in its place for the rest being paid out. */
  readonly replacements: (Effect | null)[] = Array.from({ length: EFFECT_KINDS }, () => null);

  begin(time: number, place: Place): void {
    this.time = time;
    this.place = place;
    this.now = 0;
    this.beginDay();
  }

  beginDay(): void {
    this.mealCooked = false;
    this.rolledForAll = 0;
    this.passedForAll = 0;
  }
}
