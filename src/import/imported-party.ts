import type { PlainMap } from '../scenario/read/plain-data.ts';
import type { EditionName } from '../scenario/schema/edition.ts';

/** Scenario data made from another tool's file, as an author would write it. */
export interface ImportedParty {
  party: PlainMap[];
  /** For the scenario's `classes`: those of the party that are not shipped. */
  classes: Record<string, PlainMap>;
  /** The rules that the characters were built with, where the file says. */
  edition?: EditionName;
  /** What was assumed, left out or not understood. */
  notes: string[];
}

export interface ImportOptions {
  /** Takes each character's present state as `start`. */
  current?: boolean;
}
