import type { Results } from '../../run/results.ts';
import { causesOf } from './causes.ts';
import type { RunFinding } from './claim.ts';
import { Evidence } from './evidence.ts';
import type { Finding } from './finding.ts';
import { findingsOf, leadOf } from './findings.ts';
import { THE_DEAD_COUNT } from './phrases.ts';
import { surenessOf } from './sureness.ts';
import { verdictOf } from './verdict.ts';
import { sentences } from './wording.ts';

/** What a report says of a run. */
export interface Conclusions {
  /** Two or three sentences. */
  readonly verdict: string;
  /** At most six. Each text ends with its causes, and each `interval` says how it stands at other tables. */
  readonly findings: Finding[];
  /** In step with `findings`: how far the luck of the dice could have moved each. */
  readonly dice: string[];
  /** The other findings, each with the chart that it stands beside, if it has one. */
  readonly asides: { chart?: string | undefined; text: string }[];
}

export function conclusionsOf(results: Results): Conclusions {
  const evidence = new Evidence(results);
  const all = findingsOf(results);
  const lead = leadOf(all);
  const told = new Set<string>();
  const explained = (finding: RunFinding, at: number): Finding => {
    const { topic, text, size } = finding;
    const sureness = surenessOf(evidence, finding, at === 0);
    const causes = causesOf(evidence, finding).map(({ name, text, again }) => {
      const words = told.has(name) ? again : text;
      told.add(name);
      return words;
    });
    const said = told.has(THE_DEAD_COUNT) ? text.replace(` ${THE_DEAD_COUNT}`, '') : text;
    if (text.includes(THE_DEAD_COUNT)) told.add(THE_DEAD_COUNT);
    const doubt = sureness?.standing === 'flips' && 'Uncertain:';
    return { topic, text: sentences(doubt, said, ...causes), interval: sureness?.text, size };
  };
  const aside = (finding: RunFinding) => {
    const { chart, text } = finding;
    const sureness = surenessOf(evidence, finding);
    return { chart, text: sureness?.standing === 'flips' ? `Uncertain: ${text} ${sureness.text}` : text };
  };
  return {
    verdict: verdictOf(evidence, lead),
    findings: lead.map(explained),
    dice: lead.map(({ interval = '' }) => interval),
    asides: all.filter((finding) => !lead.includes(finding)).map(aside),
  };
}
