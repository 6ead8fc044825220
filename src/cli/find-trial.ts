import { counted } from '../analysis/findings/wording.ts';
import { SCORED_TRIALS } from '../run/layout.ts';
import type { ArmName, Results } from '../run/results.ts';
import { Simulation } from '../run/simulation.ts';
import { InputError } from '../scenario/read/problem.ts';
import { suggest } from '../scenario/read/suggest.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { interruptibly } from './interruptible.ts';
import type { ScenarioOptions } from './options.ts';
import { withExecutorFor } from './pool/for-a-job.ts';
import { withProgress } from './terminal/progress.ts';

export const NOTABLE = ['median', 'worst', 'first-death'] as const;
export type Notable = (typeof NOTABLE)[number];

interface Found {
  /** Left out when there is no such trial. */
  readonly number?: number | undefined;
  readonly about: string;
}

/** Plays only as many trials as it takes to name the same one that a whole run would. */
export async function findTrial(
  scenario: Scenario,
  which: Notable,
  options: ScenarioOptions & { readonly under?: string },
  signal: AbortSignal,
): Promise<Found> {
  const { under } = options;
  const names = scenario.rules.map(({ name }) => name);
  const rules = scenario.rules.filter(({ name }) => under === undefined || name === under);
  if (rules.length === 0) throw new InputError(`No rule set "${under}" is played here.${suggest(under ?? '', names)}`);
  const played = which === 'first-death' ? rules : rules.slice(0, 1);
  // A trial's score counts every checkpoint that is kept, so they must all be, as in a run.
  const simulation = new Simulation({ scenario: { ...scenario, rules: played }, detail: 'checkpoints' });
  const trials = which === 'median' ? Math.min(SCORED_TRIALS, scenario.trials) : scenario.trials;
  return withExecutorFor(simulation, { trials, workers: options.workers }, (executor) =>
    withProgress(async (onProgress) => {
      for (let wanted = which === 'worst' ? scenario.trials : SCORED_TRIALS; ; wanted *= 10) {
        await simulation.playUpTo(Math.min(wanted, scenario.trials), { executor, signal, onProgress });
        const found = pick(await interruptibly(() => simulation.results()), which);
        if (found.number !== undefined || wanted >= scenario.trials) return found;
      }
    }),
  );
}

function pick({ notable, trials, scenario }: Results, which: Notable): Found {
  const under = (arm?: ArmName) =>
    `under ${arm?.rules}${scenario.policies.length > 1 ? ` with the policy ${arm?.policy}` : ''}`;
  const count = counted(trials, 'trial');
  const [first] = notable;
  if (which === 'median')
    return { number: first?.median, about: `This is the median of the first ${count} ${under(first)}.` };
  if (which === 'worst') return { number: first?.worst, about: `This is the worst of ${count} ${under(first)}.` };
  const [earliest] = notable
    .filter((arm) => arm.first_death)
    .toSorted((a, b) => (a.first_death ?? 0) - (b.first_death ?? 0));
  return earliest
    ? { number: earliest.first_death, about: `This is the first trial in which someone dies, ${under(earliest)}.` }
    : { about: `Nobody dies in ${count}, so there is no first death to tell. Try --trial worst.` };
}
