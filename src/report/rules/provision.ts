import { cited } from '../english.ts';
import { type Item, item } from '../text.ts';

/** One statement of a rule set. Statements on the same topic in two rule sets can be compared. */
export interface Provision {
  readonly topic: string;
  readonly says: string;
  readonly clause?: string | undefined;
  readonly parts?: readonly Provision[];
}

/** What a rule set says of one kind of rest, or of all of them. */
export interface Chapter {
  readonly id: string;
  readonly title: string;
  readonly provisions: readonly Provision[];
}

export function itemOf({ says, clause, parts = [] }: Provision): Item {
  return item(cited(says, clause), parts.map(itemOf));
}
