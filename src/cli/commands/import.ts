import { type Command, Option } from 'commander';
import { partyYaml, ruleFileYaml } from '../../import/as-yaml.ts';
import { type ImportOptions, importParty } from '../../import/import-party.ts';
import { type ImportedRules, importProfile } from '../../import/import-profile.ts';
import { joinParties } from '../../import/join-parties.ts';
import { LIMITS } from '../../scenario/limits.ts';
import { InputError } from '../../scenario/read/problem.ts';
import { Spot } from '../../scenario/read/spot.ts';
import type { EditionName } from '../../scenario/schema/edition.ts';
import { readSource } from '../files/read.ts';
import { print, printNote } from '../terminal/print.ts';

export function addImport(program: Command): void {
  program
    .command('import')
    .description(
      "print a scenario's party, made from character files, or a rule file, made from a Rest Recovery profile",
    )
    .argument('<file...>', 'Foundry VTT dnd5e actors, D&D Beyond characters, or parties as CSV; or one profile')
    .option('--current', "start from each character's present hit points, hit dice, slots and exhaustion")
    .addOption(
      new Option('--edition <year>', 'the edition of the world that a profile is from (default: 2014)').choices([
        '2014',
        '2024',
      ]),
    )
    .action(importFiles);
}

function importFiles(files: string[], { edition, ...options }: ImportOptions & { edition?: EditionName }): void {
  const spot = new Spot();
  const sources = files.flatMap((file) => spot.attempt(() => readSource(file)) ?? []);
  const profile = sources.map((source) => importProfile(source, edition ?? '2014')).find(Boolean);
  if (profile) {
    if (files.length > 1) throw new InputError('A Rest Recovery profile becomes a rule file. Import it by itself.');
    if (options.current) throw new InputError('--current is for characters, and this is a Rest Recovery profile.');
    printProfile(profile, edition);
    return;
  }
  if (edition) throw new InputError('--edition is for a Rest Recovery profile. A character file tells its own.');
  const parties = sources.flatMap((source) => spot.attempt(() => importParty(source, options)) ?? []);
  spot.throwIfWrong();
  const joined = joinParties(parties);
  for (const note of joined.notes) printNote(note);
  if (joined.party.length > LIMITS.characters) {
    printNote(`These are ${joined.party.length} characters. A scenario may have ${LIMITS.characters}: remove some.`);
  }
  print(partyYaml(joined).trimEnd());
}

function printProfile({ rules, notes }: ImportedRules, edition: EditionName | undefined): void {
  for (const note of notes) printNote(note);
  printNote(`${rules.caution}${edition ? '' : ' For a 2024 world, give --edition 2024.'}`);
  print(ruleFileYaml(rules).trimEnd());
}
