import { describeRules } from '../../src/report/rules/describe.ts';
import { mistakesIn, plain, scenarioOf } from '../support/play.ts';

const scenario = { rules: ['mine.yaml'], party: [plain('class: fighter, level: 1')], days: [{}] };

/** The rule set that a file with this text comes to. `others` are the files that it names. */
export const rulesIn = (text, others = {}) =>
  scenarioOf(scenario, { files: { 'mine.yaml': text, ...others } }).rules[0];

export const mistakesInRules = (text, others = {}) => mistakesIn(scenario, { files: { 'mine.yaml': text, ...others } });

export const shipped = (name) => scenarioOf({ ...scenario, rules: [name] }).rules[0];

/** Structured text as plain lines, with nested items indented. */
export function linesOf(blocks) {
  const nested = ({ text, items }) => [text, ...items.flatMap(nested).map((line) => `  ${line}`)];
  return blocks.flatMap((block) => {
    if (block.kind === 'table') return [block.head, ...block.rows].map((row) => row.join(' | '));
    return block.kind === 'outline' ? block.items.flatMap(nested) : [block.text];
  });
}

export const handoutOf = (rules) => linesOf(describeRules(rules)).join('\n');
