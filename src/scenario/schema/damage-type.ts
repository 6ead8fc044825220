import { DAMAGE_TYPES } from '../types-in-fights.ts';
import { word } from './fields.ts';

export type DamageType = (typeof DAMAGE_TYPES)[number];

export const damageType = word(DAMAGE_TYPES);
