import type { Command } from 'commander';
import { importParty } from '../../import/import-party.ts';
import type { ImportOptions } from '../../import/imported-party.ts';
import { joinParties } from '../../import/join-parties.ts';
import { partyYaml } from '../../import/party-yaml.ts';
import { LIMITS } from '../../scenario/limits.ts';
import { Spot } from '../../scenario/read/spot.ts';
import { readSource } from '../files/read.ts';
import { print, printNote } from '../terminal/print.ts';

export function addImport(program: Command): void {
  program
    .command('import')
    .description("print a scenario's party, made from character files")
    .argument('<file...>', 'Foundry VTT dnd5e actors, D&D Beyond characters, or parties as CSV')
    .option('--current', "start from each character's present hit points, hit dice, slots and exhaustion")
    .action(importFiles);
}

function importFiles(files: string[], options: ImportOptions): void {
  const spot = new Spot(() => ({ file: '' }));
  const parties = files.flatMap((file) => spot.attempt(() => importParty(readSource(file), options)) ?? []);
  spot.throwIfWrong();
  const joined = joinParties(parties);
  for (const note of joined.notes) printNote(note);
  if (joined.party.length > LIMITS.characters) {
    printNote(`These are ${joined.party.length} characters. A scenario may have ${LIMITS.characters}: remove some.`);
  }
  print(partyYaml(joined).trimEnd());
}
