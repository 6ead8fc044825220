import { word } from './fields.ts';

export const DAMAGE_TYPES = [
  'bludgeoning',
  'piercing',
  'slashing',
  'acid',
  'cold',
  'fire',
  'force',
  'lightning',
  'necrotic',
  'poison',
  'psychic',
  'radiant',
  'thunder',
] as const;

export type DamageType = (typeof DAMAGE_TYPES)[number];

export const damageType = word(DAMAGE_TYPES);
