import { type Command, Option } from 'commander';
import { compareRules } from '../../report/rules/compare.ts';
import { describeRules } from '../../report/rules/describe.ts';
import { asRestRecovery, notesOnProfile } from '../../report/rules/not-carried.ts';
import { heading, item, outline, paragraph, type TextBlock } from '../../report/text.ts';
import { loadRuleSet, looksLikeScenario } from '../../scenario/load.ts';
import type { Parameters } from '../../scenario/read/parameters.ts';
import { InputError } from '../../scenario/read/problem.ts';
import { builtinRuleSetNames, isPath, isVariant } from '../../scenario/rules/layers.ts';
import type { RuleSet } from '../../scenario/scenario.ts';
import { loadScenarioFile, withoutRepeats } from '../files/load.ts';
import { openFile } from '../files/read.ts';
import { setOption } from '../options.ts';
import { print, printNote } from '../terminal/print.ts';
import { printText } from '../terminal/text.ts';

interface RulesOptions {
  readonly in?: string;
  readonly as?: 'rest-recovery';
  readonly set?: Parameters;
}

export function addRules(program: Command): void {
  program
    .command('rules')
    .description('list the rule sets, print one in plain English, or show how two differ')
    .argument('[names...]', 'one or two rule sets: built-in names, rule files or "a + b"; or a scenario file')
    .option('--in <file>', 'a scenario file whose own rule sets may be named')
    .addOption(
      new Option('--as <format>', "print one as a profile for Foundry VTT's Rest Recovery module").choices([
        'rest-recovery',
      ]),
    )
    .addOption(setOption('give a parameter a value'))
    .action(printRules);
}

function printRules(words: string[], options: RulesOptions): void {
  const names = referencesIn(words);
  const found = ruleSetsNamed(names, options);
  const [one, other] = found;
  if (options.as) {
    if (!one || other)
      throw new InputError(
        'Name one rule set to print as a profile, as in "rules gritty-realism --as rest-recovery". For one of a scenario, add --in FILE.',
      );
    printProfile(one);
  } else if (one && other && names.length === 2) {
    const [first = '', second = ''] = one.name === other.name ? names : [one.name, other.name];
    printText(compareRules({ ...one, name: first }, { ...other, name: second }));
  } else printText(one ? found.flatMap(describeRules) : listRuleSets());
}

function printProfile(rules: RuleSet): void {
  const { json, lost } = asRestRecovery(rules);
  for (const note of notesOnProfile(rules, lost)) printNote(note);
  print(json);
}

/** Those that are named, or else all of a scenario's. */
function ruleSetsNamed(names: string[], { in: file, set }: RulesOptions): RuleSet[] {
  const [first, second, third] = names;
  if (third !== undefined) throw new InputError('Name one rule set to print it, or two to compare them.');
  if (set && first === undefined && file === undefined)
    throw new InputError('--set is for the parameters of a rule file or a scenario. Name one.');
  // Two rule sets may be built on one file.
  const onNote = withoutRepeats(printNote);
  const scenarioFile = file ?? (first !== undefined && second === undefined && isScenario(first) ? first : undefined);
  const played = scenarioFile === undefined ? [] : loadScenarioFile(scenarioFile, { set, onNote }).rules;
  if (first === undefined || first === scenarioFile) return played;

  // Only files have parameters, so a built-in that is compared with one is spared them.
  const setFor = (name: string) => (file === undefined && (isPath(name) || !names.some(isPath)) ? set : undefined);
  const find = (name: string): RuleSet =>
    played.find((each) => each.name === name) ?? loadRuleSet(name, { open: openFile, set: setFor(name), onNote });
  return names.map(find);
}

/** A shell splits an unquoted `a + b` into three words. */
function referencesIn(words: string[]): string[] {
  return words.length > 0
    ? words
        .join('\n')
        .replace(/\n?\+\n|\n\+/g, ' + ')
        .split('\n')
    : [];
}

function isScenario(reference: string): boolean {
  return isPath(reference) && !/\s\+\s/.test(reference) && looksLikeScenario(openFile(reference, ''));
}

function listRuleSets(): TextBlock[] {
  const all = builtinRuleSetNames().map((name) => loadRuleSet(name));
  const listOf = (sets: RuleSet[]) => outline(sets.map(({ name, about }) => item(`${name}: ${about}`)));
  return [
    heading(2, 'Rule sets'),
    ...listOf(all.filter((each) => !isVariant(each))),
    heading(2, 'Variants'),
    ...listOf(all.filter(isVariant)),
    paragraph('A variant changes srd-2014, or whatever you lay it over, as in "varlyn + safe-haven".'),
    paragraph(
      '"longrest rules NAME" prints one in plain English, and "longrest rules NAME OTHER" shows how two differ.',
    ),
  ];
}
