import type * as z from 'zod';
import { block, label } from './fields.ts';

export const featureSchema = block({
  title: label.optional(),
});

export type Feature = z.output<typeof featureSchema>;
