import { counted, sentences } from '../../../analysis/findings/wording.ts';
import { capitalize, listed } from '../../../game/names.ts';
import type { Block, ReportDocument, Section } from '../../../report/document/document.ts';
import { studyDocument } from '../../report/study-document.ts';
import { boundsInWords } from '../../report/targets.ts';
import { trialsText } from '../../report/wording.ts';
import type { Design, Proposal } from '../design.ts';
import { brokenBy, holdsAt, isAimedAt, targetsOf } from '../goals.ts';
import type { Showing } from '../playtest.ts';
import { amendmentsOf } from './amendments.ts';
import { clausesChart, scorecardChart, searchChart } from './charts.ts';
import { ruleFileOf } from './files.ts';
import { amountAt, designProse, exploitInWords, goalsOfTarget, hardestOf, labelOf, shownIn, wishes } from './prose.ts';

const VERDICTS = { meets: 'met', narrow: 'too close to call', misses: 'missed' };

export function designDocument(design: Design, command?: string): ReportDocument {
  const { scenario, now, tried } = design;
  const shown = shownIn(design);
  return studyDocument({ ...scenario, trials: now.trials }, command, {
    ...designProse(design),
    sections: [
      { title: 'Side by side', blocks: [{ kind: 'chart', chart: scorecardChart(design) }, scorecardOf(design)] },
      ...shown.map((proposal) => sectionOf(design, proposal)),
      ...(tried.length > 1 ? [searchOf(design)] : []),
    ],
  });
}

function scorecardOf(design: Design): Block {
  const { goals, watched, base, now } = design;
  const changed = shownIn(design).filter(({ changes }) => changes.length > 0);
  const scores = [now, ...changed.map(({ score }) => score)];
  const rows = watched.flatMap(({ measure, scale }, at) => {
    const goal = goals[at];
    if (!goal && isAimedAt(goals, measure)) return [];
    const cells = scores.map((score) => {
      const verdict = score.verdicts[at];
      return `${amountAt(design, score, at, 1)}${verdict && verdict !== 'meets' ? ` (${VERDICTS[verdict]})` : ''}`;
    });
    return [[capitalize(scale.noun), goal ? boundsInWords(goal.target, measure) : '', ...cells]];
  });
  const sizes = ['Clauses changed', '', '0', ...changed.map(({ changes }) => `${changes.length}`)];
  return {
    kind: 'table',
    head: ['Figure', 'Target', base.name, ...changed.map(labelOf)],
    rows: [...rows, sizes],
    textColumns: 2,
  };
}

function sectionOf(design: Design, proposal: Proposal): Section {
  const { base } = design;
  const { name, rules, changes } = proposal;
  const rows = amendmentsOf(base, rules).map(({ where, now, was }) => [
    where,
    now ?? 'No such rule.',
    was ?? 'No such rule.',
  ]);
  const amendments: Block[] = [
    { kind: 'table', head: ['Where', 'The house rule', `Under ${base.name}`], rows, textColumns: 3 },
    { kind: 'fold', title: `${name}.yaml`, blocks: [{ kind: 'code', text: ruleFileOf(design, proposal).trimEnd() }] },
  ];
  return {
    title: changes.length > 0 ? labelOf(proposal) : `${labelOf(proposal)}: ${base.name} as it stands`,
    blocks: [...(changes.length > 0 ? amendments : []), ...testsOf(design, proposal)],
  };
}

/** A column for each target. One about each character shows the character who is furthest from it. */
function testsOf(design: Design, { score, elsewhere, exploits }: Proposal): Block[] {
  const { goals } = design;
  if (elsewhere.length + exploits.length === 0) return [];
  const columns = targetsOf(goals).map((text) => goalsOfTarget(design, text));
  const rowOf = (title: string, showing: Showing) => [
    title,
    holdsAt(goals, showing) ? 'met' : brokenBy(goals, showing).length > 0 ? 'missed' : 'just missed',
    ...columns.map((own) => {
      const goal = hardestOf(design, own, showing);
      return `${own.length > 1 ? `${goal.measure.character} ` : ''}${amountAt(design, showing, goals.indexOf(goal), 1)}`;
    }),
  ];
  const rows = [
    rowOf('As written', score),
    ...elsewhere.map((showing) => rowOf(`If ${showing.table.condition}`, showing)),
    ...exploits.map((exploit) => rowOf(`If players ${exploitInWords(exploit)}`, exploit.showing)),
  ];
  const trials = trialsText([...elsewhere, ...exploits.map(({ showing }) => showing)].map((each) => each.trials));
  const caption = sentences(
    `The rows after the first are from ${trials} each, so “just missed” may be luck.`,
    columns.some((own) => own.length > 1) && 'A target about each character shows the one who fares worst.',
  );
  const head = ['Played', 'Targets', ...columns.map((own) => capitalize(wishes(own)))];
  return [{ kind: 'table', head, rows, textColumns: 2, caption }];
}

function searchOf(design: Design): Section {
  const { searched, pinned, idle } = design.clauses;
  const rows = [...searched, ...pinned].map((clause) => [
    capitalize(clause.title),
    clause.id,
    pinned.includes(clause) ? 'pinned' : idle.includes(clause) ? 'made no difference' : 'mattered',
  ]);
  const summary = sentences(
    `Of the ${counted(searched.length, 'clause')} that could change, ${searched.length - idle.length} made a difference here.`,
    pinned.length > 0 &&
      `You pinned ${listed(
        pinned.map(({ title }) => title),
        5,
      )}.`,
  );
  return {
    title: 'What was tried',
    blocks: [
      { kind: 'text', text: summary },
      ...[...clausesChart(design), ...searchChart(design)].map((chart): Block => ({ kind: 'chart', chart })),
      {
        kind: 'fold',
        title: 'The clauses, and how to pin them',
        blocks: [{ kind: 'table', head: ['Clause', '--pin', 'Here it'], rows, textColumns: 3 }],
      },
    ],
  };
}
