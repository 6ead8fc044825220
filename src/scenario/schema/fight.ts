import * as z from 'zod';
import { block } from './fields.ts';

export const fightSchema = block({ monsters: z.record(z.string(), z.number()) });

export type FightEntry = z.output<typeof fightSchema>;
