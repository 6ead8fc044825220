import type { Scenario } from '../scenario/scenario.ts';

/** What to play and what to keep of it. It is plain data, so that it can be sent to a worker. */
export interface Job {
  readonly scenario: Scenario;
  /** `last_dawn` tallies that one checkpoint, `checkpoints` all of them, and `events` the timeline too. */
  readonly detail: 'last_dawn' | 'checkpoints' | 'events';
}
