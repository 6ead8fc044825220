import { counted } from '../../analysis/findings/wording.ts';
import type { Encounter } from '../../scenario/resolve/encounter.ts';
import { titleOf } from '../../scenario/resolve/lineup.ts';
import type { Block } from '../document/document.ts';

const MOST_ROWS = 60;

/** The groups that each fight by difficulty or experience may meet. Empty where every fight names its monsters. */
export function drawnGroups(encounters: readonly Encounter[]): Block[] {
  const rows = new Map<string, string[]>();
  for (const { title, lineups, later, levels_gained } of encounters) {
    for (const [more, draw] of [lineups, ...later].entries()) {
      if (draw.length === 1 && title === titleOf(draw[0] ?? [])) continue;
      const gained = levels_gained + more;
      const fight = gained === 0 ? title : `${title}, ${counted(gained, 'level')} on`;
      if (!rows.has(fight)) rows.set(fight, [fight, draw.map(titleOf).join('; ')]);
    }
  }
  if (rows.size === 0) return [];
  const rest = rows.size > MOST_ROWS ? ` These are the first ${MOST_ROWS} of ${rows.size} fights.` : '';
  return [
    {
      kind: 'fold',
      title: 'The monsters that fights are drawn from',
      blocks: [
        { kind: 'text', text: `Each trial meets one of a fight's groups, the same under every rule set.${rest}` },
        { kind: 'table', head: ['Fight', 'Groups'], rows: [...rows.values()].slice(0, MOST_ROWS), textColumns: 2 },
      ],
    },
  ];
}
