import type { Command } from 'commander';
import { counted } from '../../analysis/findings/wording.ts';
import { inEdition } from '../../report/run/assumptions.ts';
import { lengthOf } from '../../report/run/length.ts';
import { Layout } from '../../run/layout.ts';
import { loadRuleSet, looksLikeRules } from '../../scenario/load.ts';
import { InputError, type Problem } from '../../scenario/read/problem.ts';
import { asPath } from '../../scenario/rules/layers.ts';
import { loadScenarioFile } from '../files/load.ts';
import { openFile, readSource } from '../files/read.ts';
import { print, printNote } from '../terminal/print.ts';

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('find the mistakes and idle keys in scenarios or rule files, without playing them')
    .argument('<file...>', 'scenario or rule files')
    .action(check);
}

function check(files: string[]): void {
  const problems: Problem[] = [];
  for (const file of files) {
    try {
      let notes = 0;
      const described = describe(file, (note) => {
        notes++;
        printNote(note);
      });
      print(`${file} is fine${notes > 0 ? `, but for ${counted(notes, 'note')}` : ''}: ${described}.`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.problems);
    }
  }
  if (problems.length > 0) throw new InputError(problems);
}

function describe(file: string, onNote: (note: string) => void): string {
  const source = readSource(file);
  if (looksLikeRules(source)) {
    const { rests } = loadRuleSet(asPath(file), { open: openFile, onNote });
    return `a rule set with ${counted(Object.keys(rests).length, 'rest')}`;
  }
  const scenario = loadScenarioFile(file, { onNote });
  // Laying it out finds what is too large to play.
  new Layout({ scenario, detail: 'checkpoints' });
  const under = scenario.rules.map(({ name }) => name).join(', ');
  return `${counted(scenario.party.length, 'character')} for ${lengthOf(scenario)} under ${under}, ${inEdition(scenario)}`;
}
