import type { RestPlan } from './rest-plan.ts';

/** One character's progress through rests. Times are minutes from the start of the current pause. */
export class Resting {
  rest: RestPlan | null = null;
  /** In a pause that nothing disturbs, the rank of the rest being taken, or -1. */
  chosen = -1;
  endsAt = 0;
  /** When the rest began, or was last resumed. */
  since = 0;
  /** The trial's clock at that moment, against which wounds are dated. */
  clockAtStart = 0;
  /** Minutes of exertion borne so far without a stop. */
  exertion = 0;
  /** Minutes still needed by a rest that is stopped and may be resumed, or -1 while it runs. */
  stillNeeded = -1;
  startedAtZeroHp = false;
  /** Only rests of a better rank than this may follow in the same pause. */
  bestFinished = 0;
  /** The rest whose included rest and activity have been had, which starting over does not repeat. */
  preparedFor: RestPlan | null = null;
  hitDiceSpent = 0;
  /** Hit points that the player leaves unhealed, because the rest under way will give them. */
  hpComing = 0;
  /** The trial's count of injuries at the last rest that needed one. */
  injuriesSeen = 0;
  /** By rank: the day of the last such rest, how many that day, and how many since its limit was reset. */
  readonly lastDay: Int32Array;
  readonly thatDay: Int32Array;
  readonly sinceReset: Int32Array;

  constructor(kindsOfRest: number) {
    this.lastDay = new Int32Array(kindsOfRest);
    this.thatDay = new Int32Array(kindsOfRest);
    this.sinceReset = new Int32Array(kindsOfRest);
  }

  reset(): void {
    this.rest = null;
    this.hpComing = 0;
    this.injuriesSeen = 0;
    for (let rank = 0; rank < this.lastDay.length; rank++) this.lastDay[rank] = this.sinceReset[rank] = 0;
  }
}
