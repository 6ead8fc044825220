import { Document, isScalar, visit } from 'yaml';
import { csv } from '../../../report/csv.ts';
import type { ReportFile } from '../../../report/report-file.ts';
import type { Advice } from '../../study.ts';
import type { Design, Proposal } from '../design.ts';
import { standaloneOrRefuse } from '../drafts.ts';
import { holdsAt, isAimedAt } from '../goals.ts';
import type { Showing } from '../playtest.ts';
import { amendmentsInWords, amendmentsOf } from './amendments.ts';
import { asWritten, exploitInWords, figureAt, labelOf, ruleFinding, shownIn, wishes } from './prose.ts';

/** A map or list of plain values goes on one line, as in the shipped rule files. */
function yamlOf(data: object): string {
  const document = new Document(JSON.parse(JSON.stringify(data)));
  visit(document, {
    Map(_, node, path) {
      node.flow = path.length > 5 && node.items.length <= 3 && node.items.every(({ value }) => isScalar(value));
    },
    Seq(_, node) {
      node.flow = node.items.every(isScalar);
    },
  });
  return document.toString({ lineWidth: 0 });
}

/** Its name comes from its file's, so it can be renamed. */
export function ruleFileOf({ base, goals }: Design, { name, file, rules, score }: Proposal): string {
  const met = goals.filter((_, at) => score.verdicts[at] === 'meets');
  const comments = [
    ...(met.length > 0 ? [`Designed to keep ${wishes(met)}.`] : []),
    ...amendmentsInWords(amendmentsOf(base, rules)),
    `To play it: longrest run SCENARIO --rules ${name}.yaml`,
  ];
  return `${comments.map((line) => `# ${line.replace(/\s+/g, ' ')}\n`).join('')}${yamlOf(file)}`;
}

export function designFiles(design: Design): ReportFile[] {
  return [
    ...shownIn(design).map((proposal) => ({ path: `${proposal.name}.yaml`, content: ruleFileOf(design, proposal) })),
    { path: 'design.csv', content: csv(['rules', 'played', ...FIGURE], scoresOf(design)) },
    { path: 'tried.csv', content: csv(['rule', 'changes', 'says', ...FIGURE], triedIn(design)) },
  ];
}

const FIGURE = ['target', 'is_met', 'character', 'metric', 'trials', 'mean', 'ci_low', 'ci_high'] as const;

/** Here a share runs from 0 to 1, whatever it is a share of. */
function rowsOf({ goals, watched }: Design, showing: Showing) {
  return watched.flatMap(({ measure }, at) => {
    const { character, metric } = measure;
    const [goal, figure] = [goals[at], figureAt(showing, at)];
    const isRepeat = !goal && isAimedAt(goals, measure);
    if (isRepeat || Number.isNaN(figure.mean)) return [];
    const is_met = goal && holdsAt([goal], { figures: [figure] });
    return { target: goal?.target.text, is_met, character, metric, trials: showing.trials, ...figure };
  });
}

function scoresOf(design: Design) {
  const under = (rules: string, played: string, showing: Showing) =>
    rowsOf(design, showing).map((row) => ({ rules, played, ...row }));
  return [
    ...under(design.base.name, 'as written', design.now),
    ...shownIn(design).flatMap(({ name, score, elsewhere, exploits }) => [
      ...under(name, 'as written', score),
      ...elsewhere.flatMap((showing) => under(name, `${showing.table.assumption} ${showing.table.value}`, showing)),
      ...exploits.flatMap((exploit) => under(name, `players ${exploitInWords(exploit)}`, exploit.showing)),
    ]),
  ];
}

function triedIn(design: Design) {
  return design.tried.flatMap(({ changes, latest }, rule) => {
    const says = changes.map((change) => `${change.clause.id}: ${asWritten(change)}`).join('; ');
    return rowsOf(design, latest).map((row) => ({ rule, changes: changes.length, says, ...row }));
  });
}

/** The scenario's rule sets, with a proposal after them, or else the nearest rule. */
export function adviceOf(design: Design): Advice[] {
  const { scenario, proposals, nearest } = design;
  const taken = new Set(scenario.rules.map(({ name }) => name));
  const own = scenario.rules.map((rules) => {
    const written = standaloneOrRefuse(rules);
    return typeof written === 'string'
      ? written === rules.name
        ? written
        : { name: rules.name, extends: written }
      : { ...written, name: rules.name };
  });
  return (nearest ? [nearest] : proposals)
    .filter(({ changes }) => changes.length > 0)
    .map((proposal) => {
      let { name } = proposal;
      while (taken.has(name)) name = `${name} again`;
      return {
        title: labelOf(proposal),
        action: `Add ${nearest ? 'the nearest rule' : labelOf(proposal).toLowerCase()} to the rules`,
        yaml: yamlOf({ rules: [...own, { name, ...proposal.file }] }),
        file: `${proposal.name}.yaml`,
        told: ruleFinding(design, proposal).text,
      };
    });
}
