import { sumBy } from 'es-toolkit/math';
import { chartOfRecovery } from '../../analysis/findings/chart-names.ts';
import { MAIN_POOLS, ranked } from '../../analysis/findings/evidence.ts';
import { figure, percent } from '../../analysis/findings/wording.ts';
import { capitalize } from '../../game/names.ts';
import type { Chart } from '../charts/chart.ts';
import { type BarRow, barPanels } from './bar-panels.ts';
import type { StyledArm, View } from './view.ts';

const MOST_SOURCES = 7;
/** Sources that offer less than this share of the whole are counted together. */
const SLIGHT = 0.005;
const MOST_MENUS = 12;

/** For each main pool, where its recovery came from and how much was wasted. */
export function recoveryCharts(view: View): Chart[] {
  return MAIN_POOLS.filter((id) => view.concerns(id)).flatMap((id) => {
    const pool = view.metric(view.subject, id)?.title;
    const rows = view.arms.flatMap((arm) => sourcesOf(view, arm, id));
    if (!pool || rows.every(({ whole }) => whole === 0)) return [];
    return [
      {
        name: chartOfRecovery(id),
        title: `Where ${view.owner} ${pool.toLowerCase()} came back from`,
        caption:
          'The average for one whole adventure. The colored part of a bar was gained. The gray part was offered too, but wasted for lack of room.',
        spec: barPanels(rows, view.arms, `${pool} in an adventure`, ',~f'),
      },
    ];
  });
}

function sourcesOf({ subject }: View, arm: StyledArm, pool: string): BarRow[] {
  const offered = ({ gained, wasted }: { gained: number; wasted: number }) => gained + wasted;
  const sources = ranked(
    arm.recovery.filter((row) => row.character === subject && row.pool === pool),
    offered,
  );
  const least = SLIGHT * sumBy(sources, offered);
  const main = sources.filter((row, at) => at < MOST_SOURCES && offered(row) >= least);
  const others = sources.slice(main.length);
  const rest = {
    source: 'all else',
    clause: '',
    gained: sumBy(others, (row) => row.gained),
    wasted: sumBy(others, (row) => row.wasted),
  };
  const shown =
    sources.length === 0
      ? [{ ...rest, source: 'nothing came back' }]
      : [...main, ...(offered(rest) >= least ? [rest] : [])];
  return shown.map(({ source, clause, gained, wasted }) => ({
    panel: arm.label,
    arm: arm.label,
    label: capitalize(clause ? `${source} (${clause})` : source),
    amount: gained,
    whole: gained + wasted,
    figures: wasted >= 0.005 ? `${figure(gained)} + ${figure(wasted)} wasted` : figure(gained),
    says: `${figure(gained)} gained, ${figure(wasted)} wasted`,
  }));
}

/** What is picked from each rest's menu: by each character, or by the party when there are many menus. */
export function menuChart(view: View): Chart[] {
  const arms = view.arms.filter(({ picks }) => picks.some(({ mean }) => mean > 0));
  const pickers = arms.length * view.characters.length <= MOST_MENUS ? view.characters : [view.subject];
  const rows = arms.flatMap((arm) =>
    pickers.flatMap((character) => {
      const picks = arm.picks.filter((row) => row.character === character);
      const hasRests = new Set(picks.map(({ rest }) => rest)).size > 1;
      const isEverPicked = (option: string) => arm.picks.some(({ detail, mean }) => detail === option && mean > 0);
      return picks
        .filter(({ detail }) => isEverPicked(detail))
        .map(({ rest, detail, mean }): BarRow => {
          const share = mean / (sumBy(picks, (row) => (row.rest === rest ? row.mean : 0)) || 1);
          return {
            panel: pickers.length === 1 ? arm.label : view.arms.length > 1 ? `${character}, ${arm.label}` : character,
            arm: arm.label,
            label: capitalize(hasRests ? `${rest}: ${detail}` : detail),
            amount: share,
            whole: share,
            figures: percent(share),
            says: `${figure(mean)} times in an adventure`,
          };
        });
    }),
  );
  if (view.filter.resource || rows.length === 0) return [];
  return [
    {
      name: 'menu',
      title: 'What is picked from the menu',
      caption: 'Each option’s share of the picks. Options that nobody ever picks are left out.',
      spec: barPanels(rows, view.arms, 'Share of picks', '%'),
    },
  ];
}
