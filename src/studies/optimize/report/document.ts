import { HEADLINES, isOutcome, type Measure } from '../../../analysis/outcome.ts';
import { capitalize, listed } from '../../../game/names.ts';
import type { Block, ReportDocument, Section } from '../../../report/document/document.ts';
import { PARTY } from '../../../run/results.ts';
import { studyDocument } from '../../report/study-document.ts';
import { Scale, whenTaken } from '../../report/wording.ts';
import type { BestPlay, Optimum } from '../optimize.ts';
import { playChart } from './chart.ts';
import { policyYaml } from './files.ts';
import { optimizeProse, PLAYS, scoreOf } from './prose.ts';

export function optimizeDocument(optimum: Optimum, command?: string): ReportDocument {
  const { scenario, plays } = optimum;
  const trials = plays.map(({ results }) => results.trials);
  return studyDocument({ ...scenario, trials: Math.max(...trials) }, command, {
    ...optimizeProse(optimum),
    sections: [
      { title: 'Side by side', blocks: [{ kind: 'chart', chart: playChart(optimum) }] },
      ...plays.map((play) => sectionOf(optimum, play)),
    ],
  });
}

/** The other headline figures show what playing for one outcome costs. */
function sectionOf({ outcome }: Optimum, play: BestPlay): Section {
  const { rules, results, policy, idle } = play;
  const others = HEADLINES.flatMap((metric) => results.metrics.filter(isOutcome({ character: PARTY, metric })));
  const rows = [outcome, ...others.filter((other) => !isOutcome(outcome)(other))].map((metric: Measure) => {
    const scale = new Scale(metric);
    const when = metric.read || metric.replay ? whenTaken(metric) : '';
    return [capitalize(scale.noun) + when, ...PLAYS.map((name) => scale.amount(scoreOf(play, metric, name).mean, 1))];
  });
  const unused: Block = {
    kind: 'text',
    text: `These settings were never seen to make a difference here: ${listed(idle.map(({ title }) => title.toLowerCase()))}.`,
  };
  return {
    title: `Under ${rules.name}`,
    blocks: [
      { kind: 'table', head: ['At the last dawn', ...PLAYS.map(capitalize)], rows },
      { kind: 'text', text: 'The best policy found, to paste into the scenario. Any key left out keeps its default.' },
      { kind: 'code', text: policyYaml(policy).trimEnd() },
      ...(idle.length > 0 ? [unused] : []),
    ],
  };
}
