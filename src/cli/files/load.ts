import { importParty } from '../../import/import-party.ts';
import { type LoadOptions, loadScenario } from '../../scenario/load.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { openFile, readSource } from './read.ts';

export type FileLoadOptions = Omit<LoadOptions, 'open' | 'importParty'>;

/** Reads a scenario file and the files that it names. Throws an InputError that lists every mistake. */
export function loadScenarioFile(path: string, options: FileLoadOptions = {}): Scenario {
  return loadScenario(readSource(path), { ...options, open: openFile, importParty });
}
