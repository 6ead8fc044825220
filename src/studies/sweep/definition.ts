import { defineStudy } from '../study.ts';
import { sweepDocument } from './report/document.ts';
import { SweepTables } from './report/files.ts';
import { type Sweep, type SweepOptions, type SweepQuestion, sweep } from './sweep.ts';

export const sweepStudy = defineStudy<SweepQuestion, Sweep, SweepOptions>({
  form: {
    summary: 'play a scenario for every combination of some parameters',
    title: 'Try a range',
    about: 'Play every value of a slider, and chart the trend.',
    fields: {
      vary: {
        kind: 'axis',
        repeats: true,
        help: 'such as fights=1..6, gap=1d..7d, level=1,5,11 or edition',
        label: 'Vary',
      },
      outcome: {
        kind: 'outcome',
        repeats: true,
        help: 'what to chart: ever_died, hp, Wizard.slot_levels, picks, damage_share, fights_between_rests',
        label: 'Outcome',
        moreChoices: [
          ['picks', 'Picks from the menu'],
          ['damage_share', 'Shares of the damage dealt'],
          ['fights_between_rests', 'Fights between long rests'],
        ],
      },
    },
    hasFirstLook: true,
  },
  search: sweep,
  streaming(write) {
    const tables = new SweepTables();
    return {
      async onCell(values, results) {
        for (const lines of tables.linesOf(values, results)) await write(lines);
      },
    };
  },
  files: () => [],
  document: sweepDocument,
  reach: ({ cells }) => Math.max(...cells.map(({ reach }) => reach)),
});
