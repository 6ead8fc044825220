/** Input past any of these is refused before it is expanded. docs/limits.md lists them. */
export const LIMITS = {
  characters: 24,
  days: 1000,
  eventsInADay: 1000,
  eventsInAll: 100_000,
  interruptionsInAPause: 100,
  monstersInAFight: 200,
  ruleSets: 32,
  arms: 64,
  trials: 1_000_000_000,
  hitPoints: 2000,
  fileBytes: 50_000_000,
  fileCharacters: 1_000_000,
  characterFileBytes: 20 * 2 ** 20,
  valuesInAFile: 200_000,
  nesting: 40,
  textLength: 200,
} as const;
