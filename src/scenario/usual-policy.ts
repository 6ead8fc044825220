/** What a competent table plays. */
export const USUAL_FIGHT_POLICY = {
  heal_in_fights_below: '50%',
  heal_between_fights_below: '75%',
  flee_below: '25%',
  flee_when_down: '50%',
  skip_below: '35%',
} as const;
