import type { TopLevelSpec } from 'vega-lite';
import { counted } from '../../../analysis/findings/wording.ts';
import { isOutcome } from '../../../analysis/outcome.ts';
import { capitalize } from '../../../game/names.ts';
import type { Chart } from '../../../report/charts/chart.ts';
import { PALETTE } from '../../../report/charts/colors.ts';
import { axisTitle, rowLabels } from '../../../report/charts/labels.ts';
import { inPanels } from '../../../report/charts/panels.ts';
import { NEUTRAL } from '../../../report/charts/theme.ts';
import { TOOLTIP } from '../../report/curves.ts';
import type { Design } from '../design.ts';
import { type Goal, targetsOf, type Watched } from '../goals.ts';
import type { Showing } from '../playtest.ts';
import {
  amountAt,
  asWritten,
  clausesIn,
  exploitInWords,
  figureAt,
  goalsOfTarget,
  hardestFirst,
  hardestOf,
  labelOf,
  shownIn,
} from './prose.ts';

const TARGET = { color: PALETTE[3], opacity: 0.16 };
const SERIES = { 'As written': PALETTE[0], 'At another table': PALETTE[7], 'If players exploit it': PALETTE[5] };
const MOST_PANELS = 12;
const MOST_CLAUSES = 14;
const SEARCH_HEIGHT = 340;
const ROW_HEIGHT = 36;

/** Panels have scales of their own, so shares are drawn as plain numbers, and the title gives the unit. */
const sizeOn = ({ scale }: Watched, value: number) => value * (scale.inShares ? 100 : 1);

function titleOf({ scale, measure }: Watched): string {
  const name = scale.title.replace(/^Change in (the party's |the )?/, '').replace(/share of (the )?/i, '');
  const unit = measure.isChange ? (scale.inShares ? ', ± points' : ', change') : scale.inShares ? ', %' : '';
  return capitalize(name) + unit;
}

/** The stretch of an axis that holds some values and a goal's bounds, and the part of it that meets the goal. */
function spanOf(watched: Watched | Goal, values: readonly number[]) {
  const bounds = 'bounds' in watched ? watched.bounds : [];
  const zero = watched.measure.kind === 'chance' ? [0] : [];
  const all = [...values, ...zero, ...bounds.map(({ amount }) => sizeOn(watched, amount))].filter(Number.isFinite);
  const slack = 0.08 * (Math.max(...all) - Math.min(...all) || 1);
  const [floor, ceiling] = watched.measure.isChange
    ? [-Infinity, Infinity]
    : [0, watched.scale.inShares ? 100 : Infinity];
  const [least, most] = [Math.max(floor, Math.min(...all) - slack), Math.min(ceiling, Math.max(...all) + slack)];
  const end = (sign: string) =>
    bounds.filter(({ comparison }) => comparison.startsWith(sign)).map(({ amount }) => sizeOn(watched, amount))[0];
  return { least, most, from: end('>') ?? least, to: end('<') ?? most };
}

const quantity = (field: string, more: object = {}) => ({
  field,
  type: 'quantitative',
  title: null,
  scale: { zero: false, nice: false },
  ...more,
});
const only = (kind: string) => [{ filter: { field: 'kind', equal: kind } }];

/** Each rule beside each goal: as written, at the other tables, and when exploited. */
export function scorecardChart(design: Design): Chart {
  const { base, now, goals } = design;
  const changed = shownIn(design).filter((each) => each.changes.length > 0);
  const same = shownIn(design).find((each) => each.changes.length === 0);
  const rules = [
    { label: base.name, score: now, elsewhere: same?.elsewhere ?? [], exploits: same?.exploits ?? [] },
    ...changed.map((each) => ({ ...each, label: labelOf(each) })),
  ];
  const values = goals.slice(0, MOST_PANELS).flatMap((goal, place) => {
    const mark = (rule: string, series: keyof typeof SERIES, showing: Showing, how: string) => {
      const { mean, ci_low, ci_high } = figureAt(showing, place);
      const label = amountAt(design, showing, place).replace(/ points?$/, '');
      return {
        kind: series,
        series,
        rule,
        x: sizeOn(goal, mean),
        low: sizeOn(goal, ci_low),
        high: sizeOn(goal, ci_high),
        label,
        says: `${rule}${how}: ${label}`,
      };
    };
    const marks = rules
      .flatMap(({ label, score, elsewhere, exploits }) => [
        mark(label, 'As written', score, ''),
        ...elsewhere.map((showing) => mark(label, 'At another table', showing, `, if ${showing.table.condition}`)),
        ...exploits
          .filter(({ gains }) => gains.length > 0)
          .map((each) => mark(label, 'If players exploit it', each.showing, `, if players ${exploitInWords(each)}`)),
      ])
      .filter(({ x }) => Number.isFinite(x));
    const { least, most, from, to } = spanOf(
      goal,
      marks.map(({ x }) => x),
    );
    const frame = [
      { kind: 'target', x: from, high: to },
      { kind: 'frame', x: least },
      { kind: 'frame', x: most },
    ];
    return [...frame, ...marks].map((row) => ({ ...row, panel: titleOf(goal) }));
  });
  const series = Object.entries(SERIES).filter(([name]) => values.some(({ kind }) => kind === name));
  const color = {
    field: 'series',
    type: 'nominal',
    title: null,
    scale: { domain: series.map(([name]) => name), range: series.map(([, hue]) => hue) },
  };
  const x = quantity('x', { axis: { tickCount: 5, format: '~f' } });
  const names = rules.map(({ label }) => label);
  const { params, axis, room, height } = rowLabels(names, 130);
  const y = {
    field: 'rule',
    type: 'nominal',
    title: null,
    scale: { domain: names },
    axis,
  };
  const placed = { x, y, color, tooltip: TOOLTIP };
  const layer = [
    { transform: only('target'), mark: { type: 'rect', ...TARGET }, encoding: { x, x2: { field: 'high' } } },
    { transform: only('frame'), mark: { type: 'point', opacity: 0 }, encoding: { x } },
    { transform: only('At another table'), mark: { type: 'circle', size: 26, opacity: 0.8 }, encoding: placed },
    {
      transform: only('If players exploit it'),
      mark: { type: 'point', shape: 'diamond', filled: true, size: 80, opacity: 1 },
      encoding: placed,
    },
    { transform: only('As written'), mark: { type: 'circle', size: 110, opacity: 1 }, encoding: placed },
    {
      transform: only('As written'),
      mark: { type: 'text', dy: -12 },
      encoding: { x, y, text: { field: 'label' } },
    },
  ];
  return {
    name: 'proposals',
    title: design.nearest ? 'How near the rules come to each target' : 'Each rule against each target',
    caption: `The green band is the target. Figures are from trials that the search never saw.${goals.length > MOST_PANELS ? ` Only the first ${MOST_PANELS} are drawn.` : ''}`,
    spec: {
      ...inPanels(values),
      params,
      spec: { width: 210, height: Math.max(ROW_HEIGHT, height) * rules.length, layer },
      resolve: { scale: { x: 'independent' } },
      usermeta: { axisRoom: room, mostColumns: goals.length === 4 ? 2 : 3 },
    } as TopLevelSpec,
  };
}

/** A goal for each target, those that the rule set is furthest from first. */
function leadingGoals(design: Design): Goal[] {
  const showing = design.nearest?.score ?? design.now;
  const each = targetsOf(design.goals).map((text) => hardestOf(design, goalsOfTarget(design, text), showing));
  return hardestFirst(design, each, showing);
}

/** What each clause can do by itself to the figure that is furthest from its target. */
export function clausesChart(design: Design): Chart[] {
  const [goal] = leadingGoals(design) as [Goal];
  const place = design.goals.indexOf(goal);
  const at = (showing: Showing) => sizeOn(goal, figureAt(showing, place).mean);
  const [standing, ...others] = design.tried;
  if (!standing) return [];
  const singles = others.flatMap(({ changes: [change, second], first }) =>
    change && !second && Number.isFinite(at(first))
      ? {
          kind: 'setting',
          clause: capitalize(change.clause.title),
          x: at(first),
          says: `${asWritten(change)}: ${amountAt(design, first, place)}`,
        }
      : [],
  );
  const now = at(standing.first);
  const { least, most, from, to } = spanOf(goal, [now, ...singles.map(({ x }) => x)]);
  const reaches = [...new Set(singles.map(({ clause }) => clause))]
    .map((clause) => {
      const sizes = [now, ...singles.flatMap((each) => (each.clause === clause ? each.x : []))];
      return { kind: 'reach', clause, x: Math.min(...sizes), high: Math.max(...sizes) };
    })
    .filter(({ x, high }) => high - x > 0.02 * (most - least))
    .sort((a, b) => b.high - b.x - (a.high - a.x))
    .slice(0, MOST_CLAUSES);
  if (reaches.length === 0) return [];
  const clauses = reaches.map(({ clause }) => clause);
  const x = quantity('x', {
    title: titleOf(goal),
    scale: { domain: [least, most], nice: false, zero: false },
    axis: { tickCount: 8, format: '~f' },
  });
  const { params, axis, height } = rowLabels(clauses, 220);
  const y = { field: 'clause', type: 'nominal', title: null, scale: { domain: clauses }, axis };
  const values = [
    { kind: 'target', x: from, high: to },
    { kind: 'now', x: now },
    ...reaches,
    ...singles.filter(({ clause }) => clauses.includes(clause)),
  ];
  const layer = [
    { transform: only('target'), mark: { type: 'rect', ...TARGET }, encoding: { x, x2: { field: 'high' } } },
    { transform: only('now'), mark: { type: 'rule', color: NEUTRAL.ink, strokeDash: [5, 4] }, encoding: { x } },
    {
      transform: only('reach'),
      mark: { type: 'rule', color: NEUTRAL.line, strokeWidth: 2 },
      encoding: { x, x2: { field: 'high' }, y },
    },
    {
      transform: only('setting'),
      mark: { type: 'circle', size: 55, color: PALETTE[0], opacity: 0.75 },
      encoding: { x, y, tooltip: TOOLTIP },
    },
  ];
  return [
    {
      name: 'clauses',
      title: `What one clause can do to ${goal.scale.noun}`,
      caption: `Each dot is one way to write the clause, with nothing else changed. The dashed line is ${design.base.name} as it stands, and the green band is the target. These are rough figures, from ${counted(standing.first.trials, 'trial')} on the same luck.`,
      spec: { data: { values }, params, height: Math.max(24, height) * clauses.length, layer } as TopLevelSpec,
    },
  ];
}

/** Every rule that was tried, by the two figures that are hardest to meet. */
export function searchChart(design: Design): Chart[] {
  const { watched, goals, tried, base, now } = design;
  const [across, second] = leadingGoals(design) as [Goal, Goal?];
  const up = second ?? watched.slice(goals.length).find(({ measure }) => !isOutcome(measure)(across.measure));
  if (!up || tried.length < 2) return [];
  // A target about each character is met only if the one who is furthest from it meets it.
  const alikeTo = (each: Watched) =>
    goals.filter(({ target }) => 'target' in each && target.text === (each as Goal).target.text);
  const sizeOf = (each: Watched, showing: Showing) => {
    const drawn = alikeTo(each).length > 1 ? hardestOf(design, alikeTo(each), showing) : each;
    return sizeOn(drawn, figureAt(showing, watched.indexOf(drawn)).mean);
  };
  const nameOf = (each: Watched) =>
    alikeTo(each).length > 1
      ? `${capitalize(titleOf(each).slice(`${each.measure.character}'s `.length))}, of whoever is furthest off`
      : titleOf(each);
  const placeOf = (showing: Showing) => ({ x: sizeOf(across, showing), y: sizeOf(up, showing) });
  const dots = tried.slice(1).map(({ changes, latest }) => ({
    kind: 'tried',
    series: counted(changes.length, 'change'),
    says: capitalize(clausesIn({ changes })),
    // A rule that was scored has its dot in its ring, and not where its rough figures put it.
    ...placeOf(shownIn(design).find((each) => each.changes === changes)?.score ?? latest),
  }));
  const marked = [
    { label: base.name, says: base.name, ...placeOf(now) },
    ...shownIn(design)
      .filter(({ changes }) => changes.length > 0)
      .map((each) => ({
        label: each.name.replace('proposal-', '').replace('-', ' '),
        says: labelOf(each),
        ...placeOf(each.score),
      })),
  ].map((row) => ({ ...row, kind: 'marked' }));
  const points = [...dots, ...marked].filter(({ x, y }) => Number.isFinite(x + y));
  const [wide, tall] = [
    spanOf(
      across,
      points.map(({ x }) => x),
    ),
    spanOf(
      up,
      points.map(({ y }) => y),
    ),
  ];
  const axis = (field: string, each: Watched, { least, most }: typeof wide) =>
    quantity(field, {
      title: axisTitle(nameOf(each), SEARCH_HEIGHT),
      scale: { domain: [least, most], nice: false, zero: false },
      axis: { tickCount: 7, format: '~f' },
    });
  const placed = { x: axis('x', across, wide), y: axis('y', up, tall) };
  const sizes = [...new Set(dots.map(({ series }) => series))].sort();
  const color = {
    field: 'series',
    type: 'nominal',
    title: null,
    scale: { domain: sizes, range: [0, 1, 2, 6, 4, 5].map((at) => PALETTE[at]) },
  };
  const layer = [
    {
      transform: only('target'),
      mark: { type: 'rect', ...TARGET },
      encoding: { ...placed, x2: { field: 'x2' }, y2: { field: 'y2' } },
    },
    {
      transform: only('tried'),
      mark: { type: 'circle', size: 34, opacity: 1, stroke: NEUTRAL.paper, strokeWidth: 0.5 },
      encoding: { ...placed, color, tooltip: TOOLTIP },
    },
    {
      transform: only('marked'),
      mark: { type: 'point', size: 150, color: NEUTRAL.ink, opacity: 1 },
      encoding: { ...placed, tooltip: TOOLTIP },
    },
    {
      transform: only('marked'),
      mark: { type: 'text', dy: -15, fontWeight: 'bold', fontSize: 12 },
      encoding: { ...placed, text: { field: 'label' } },
    },
  ];
  const values = [{ kind: 'target', x: wide.from, x2: wide.to, y: tall.from, y2: tall.to }, ...points];
  return [
    {
      name: 'search',
      title: `The ${counted(dots.length, 'rule')} that ${dots.length > 1 ? 'were' : 'was'} tried`,
      caption: `The green box meets ${second ? 'these two targets' : 'the target'}, and rings mark the rules of this report. Most dots are rough, from few trials, so some lie in the box by luck${targetsOf(goals).length > 2 ? ' or miss another target' : ''}.`,
      spec: { data: { values }, height: SEARCH_HEIGHT, layer } as TopLevelSpec,
    },
  ];
}
