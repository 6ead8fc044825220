export const HIGHEST_LEVEL = 20;

export const proficiencyAt = (level: number) => 2 + Math.floor((level - 1) / 4);
