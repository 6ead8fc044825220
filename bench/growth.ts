import { mkdirSync, writeFileSync } from 'node:fs';
import { timeCommand } from './command.ts';

const FILE = 'node_modules/.cache/longrest/growth.json';
const CLASSES = ['fighter', 'cleric', 'rogue', 'wizard'];

interface Size {
  readonly characters?: number;
  readonly days?: number;
  readonly trials?: number;
  readonly cells?: number;
  readonly charts?: boolean;
}

const SIZES: [title: string, size: Size][] = [
  ['4 characters, 7 days, 5,000 trials', {}],
  ['Ten times the trials', { trials: 50_000 }],
  ['Ten times the days', { days: 70 }],
  ['2 characters', { characters: 2 }],
  ['20 characters', { characters: 20 }],
  ['A sweep of 10 cells, 500 trials', { cells: 10, trials: 500 }],
  ['A sweep of 100 cells, 500 trials', { cells: 100, trials: 500 }],
  ['12 characters, a year, 200 trials, charts', { characters: 12, days: 365, trials: 200, charts: true }],
];

/** Two fights a day under three rule sets, which a party of any of these sizes lives through. */
function measure({ characters = 4, days = 7, trials = 5000, cells, charts = false }: Size) {
  const scenario = {
    rules: ['srd-2014', 'srd-2024', 'varlyn'],
    parameters: { cell: 1 },
    party: Array.from({ length: characters }, (_, at) => ({ class: CLASSES[at % CLASSES.length], level: 5 })),
    days: [{ repeat: days, events: [{ fight: 'easy' }, { pause: '1h' }, { fight: 'medium' }] }],
    trials,
    seed: '$cell',
  };
  mkdirSync('node_modules/.cache/longrest', { recursive: true });
  writeFileSync(FILE, JSON.stringify(scenario));
  const command = cells ? ['sweep', FILE, '--vary', `cell=1..${cells}`] : ['run', FILE];
  return timeCommand([...command, '--workers', '2', ...(charts ? [] : ['--no-charts'])], 1);
}

export function showGrowth(): void {
  for (const [title, size] of SIZES) {
    const { seconds, megabytes } = measure(size);
    console.log(`${title.padEnd(44)}${seconds.toFixed(1).padStart(6)} s${megabytes.toFixed(0).padStart(6)} MB`);
  }
}

export function showPublishersStudy(): void {
  const sample = ['--vary', 'class=barbarian,paladin,wizard', '--vary', 'level=3,10,17'];
  const words = [
    'sweep',
    'bench/scenarios/publisher.yaml',
    ...sample,
    '--precision',
    '1%',
    '--workers',
    '2',
    '--no-charts',
  ];
  const { seconds } = timeCommand(words, 1);
  const minutes = (seconds * (12 * 20)) / 9 / 60;
  console.log(
    `9 of a publisher's 240 cells took ${seconds.toFixed(0)} s, so all would take ${minutes.toFixed(0)} minutes on two threads.`,
  );
}
