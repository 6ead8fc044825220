/** A study's target, in plain words. In `says` and in `target`, # stands for the figure that the user sets. */
export interface Goal {
  readonly title: string;
  readonly says: string;
  readonly target: string;
  readonly usual: number;
  /** Only an adventure in which the party chooses its own rests has this figure. */
  readonly needsExpedition?: boolean;
}

export const FEW_DEATHS: Goal = {
  title: 'Keep deaths rare',
  says: 'Someone dies in under #% of adventures.',
  target: 'ever_died<#%',
  usual: 5,
};

export const FINISHING: Goal = {
  title: 'Let them get through',
  says: 'They finish at least #% of adventures.',
  target: 'adventure_finished>=#%',
  usual: 80,
};

export const WORN_DOWN: Goal = {
  title: 'Wear them down',
  says: 'They end with under #% of their hit points, hit dice, spells and powers.',
  target: 'resources<#%',
  usual: 80,
};

export const PRESSING_ON: Goal = {
  title: 'Make them press on',
  says: 'They have at least # fights between long rests.',
  target: 'fights_between_rests>=#',
  usual: 4,
  needsExpedition: true,
};

export const FEW_DAYS: Goal = {
  title: 'Keep the story moving',
  says: 'The adventure takes at most # days.',
  target: 'days_taken<=#',
  usual: 7,
  needsExpedition: true,
};

export const FAIR: Goal = {
  title: 'Be fair to every class',
  says: 'Nobody’s share of the damage and healing moves by more than # points.',
  target: 'spotlight within #%',
  usual: 5,
};

export const targetOf = ({ target }: Goal, figure: number) => target.replace('#', String(figure));

/** The figure that some targets give a goal, if it is among them. */
export function figureOf(goal: Goal, targets: readonly string[]): number | undefined {
  return targets
    .map((target) => ({ target, figure: Number(/[\d.]+/.exec(target)?.[0]) }))
    .find(({ target, figure }) => targetOf(goal, figure) === target)?.figure;
}

/** What a search for a rule can be told to leave alone, with its pin. */
export const PINS = [
  ['length', 'How long rests take'],
  ['short', 'Short rests'],
  ['slots', 'Spell slots'],
] as const;
