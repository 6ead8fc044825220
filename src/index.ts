export { type FileLoadOptions, loadScenarioFile } from './cli/files/load.ts';
export { type RunOptions, run, type WriteOptions, writeReport } from './cli/library.ts';
export { importParty } from './import/import-party.ts';
export type { ImportedParty, ImportOptions } from './import/imported-party.ts';
export type * from './run/results.ts';
export type { Progress } from './run/simulation.ts';
export { type LoadOptions, loadScenario } from './scenario/load.ts';
export { InputError, type Problem } from './scenario/read/problem.ts';
export type { Character, RuleSet, Scenario } from './scenario/scenario.ts';
