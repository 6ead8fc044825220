import type { Arm } from '../../run/results.ts';

/** After Okabe and Ito's and Paul Tol's sets for color-blind readers, keeping those that show on white and on black. */
export const PALETTE = [
  '#1f7dbf',
  '#e69f00',
  '#c4457f',
  '#009e73',
  '#56b4e9',
  '#d55e00',
  '#8f7ad6',
  '#8c8c8c',
] as const;

const DASHES = [
  [1, 0],
  [6, 3],
  [2, 2],
  [9, 3, 2, 3],
  [12, 4],
  [1, 4],
  [5, 2, 1, 2, 1, 2],
  [4, 6],
];

export interface ArmStyle {
  readonly label: string;
  readonly color: string;
  readonly dash: number[];
}

export function colorAt(place: number): string {
  return PALETTE[place % PALETTE.length] ?? PALETTE[0];
}

/**
 * A color for each rule set and a dash for each policy, or a color for each policy under a lone rule set. Pass all the
 * arms of a run, and filter afterward, so that a rule set keeps its color.
 */
export function armStyles(arms: readonly Arm[]): ArmStyle[] {
  const ruleSets = [...new Set(arms.map(({ rules }) => rules))];
  const policies = [...new Set(arms.map(({ policy }) => policy))];
  return arms.map(({ label, rules, policy }) => {
    const [hue, pattern] =
      ruleSets.length > 1 ? [ruleSets.indexOf(rules), policies.indexOf(policy)] : [policies.indexOf(policy), 0];
    const lap = Math.floor(hue / PALETTE.length) * (ruleSets.length > 1 ? policies.length : 1);
    return { label, color: colorAt(hue), dash: DASHES[(pattern + lap) % DASHES.length] ?? [] };
  });
}

/** The `color` channel for rows whose `arm` field holds an arm's label. */
export function armColor(styles: readonly ArmStyle[]) {
  const scale = { domain: styles.map(({ label }) => label), range: styles.map(({ color }) => color) };
  return { field: 'arm', type: 'nominal', title: null, scale } as const;
}

/** The `strokeDash` channel that goes with `armColor` on lines. */
export function armDash(styles: readonly ArmStyle[]) {
  const scale = { domain: styles.map(({ label }) => label), range: styles.map(({ dash }) => dash) };
  return { field: 'arm', type: 'nominal', title: null, scale } as const;
}
