import { carried } from '../page/carried.ts';
import type { AnalystTasks } from './analyst.ts';
import { Desk } from './desk.ts';
import type { PainterTasks } from './painter.ts';

export type Analyst = Desk<AnalystTasks>;

const analyst = (): Analyst => new Desk(() => carried('analyst'));

/** The page's workers. Each job that may be long has its own, so that stopping one never disturbs another. */
export const desks = {
  run: analyst(),
  study: analyst(),
  errands: analyst(),
  painter: new Desk<PainterTasks>(() => carried('painter')),
};
