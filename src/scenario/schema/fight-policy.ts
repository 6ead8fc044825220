import * as z from 'zod';
import { flag, word } from './fields.ts';

/** The policy keys about fights, spells and features. */
export const fightPolicyKeys = {
  healing_magic: flag.optional().describe('false never spends slots on healing.'),
  slot_recovery: word(['whole_budget', 'first_rest', 'never']).optional(),
  retreat: z.literal('never').optional(),
};
