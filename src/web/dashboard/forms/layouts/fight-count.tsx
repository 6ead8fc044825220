// How many fights a day or an expedition has, as one figure.
import { sum } from 'es-toolkit/math';
import { useId, useRef } from 'preact/hooks';
import { TypedInput } from '../../parts/typed-input.tsx';
import { asList, asMap } from '../../text/entry.ts';
import { Part } from '../general/field.tsx';
import type { Setting } from '../general/setting.ts';
import { kindOf } from './event-words.ts';

const isFight = (event: unknown) => kindOf(event) === 'fight';
const repeatOf = (event: unknown) => asMap(event).repeat ?? 1;

function mayFight(event: unknown): boolean {
  const { events, one_of, check } = asMap(event);
  return isFight(event) || [events, one_of, asMap(check).pass, asMap(check).fail].flatMap(asList).some(mayFight);
}

/** The `repeat` that counts the fights, if there is one such: that of the only fight, or of the group that holds it. */
function loneRepeat(events: Setting): Setting | undefined {
  const [only, other] = events.items.filter(({ entry }) => mayFight(entry.value));
  if (!only || other || only.at('chance').isWritten) return undefined;
  if (isFight(only.entry.value)) return only.at('repeat');
  const inner = loneRepeat(only.at('events'));
  return inner && !inner.isWritten && isFight(inner.parent?.entry.value) ? only.at('repeat') : undefined;
}

/** Shares a total out in proportion, with what is left over going to the largest remainders. */
function sharedOut(total: number, counts: readonly number[]): number[] {
  const weights = counts.map((count) => count || 1);
  const whole = sum(weights);
  const shares = weights.map((weight) => Math.floor((total * weight) / whole));
  const byRemainder = weights
    .map((weight, at) => ({ at, left: (total * weight) % whole }))
    .sort((a, b) => b.left - a.left);
  const spare = byRemainder.slice(0, total - sum(shares)).map(({ at }) => at);
  return shares.map((share, at) => share + Number(spare.includes(at)));
}

/** There is no field where dice or checks decide the count. */
export function FightCount({ events, title }: { events: Setting; title: string }) {
  const id = useId();
  const first = useRef<number[]>(undefined);
  const lone = loneRepeat(events);
  if (lone) return <Part of={lone.with({ layout: { title, slider: 'fights' } })} />;

  const fights = asList(events.entry.value).filter(mayFight);
  const isSure = (event: unknown) =>
    isFight(event) && asMap(event).chance === undefined && typeof repeatOf(event) === 'number';
  if (fights.length === 0 || !fights.every(isSure)) return null;
  const counts = fights.map((fight) => Number(repeatOf(fight)));
  const setTotal = (text: string) => {
    if (!/^\d{1,4}$/.test(text)) return;
    // Each figure on the way to the one that is meant starts from the same counts.
    first.current ??= counts;
    const wanted = Number(text) === sum(first.current) ? first.current : sharedOut(Number(text), first.current);
    const changed = asList(events.entry.value).map((event, at, all) => {
      const repeat = wanted[all.slice(0, at).filter(isFight).length];
      return !isFight(event) || repeat === repeatOf(event)
        ? event
        : { ...asMap(event), repeat: repeat === 1 ? undefined : repeat };
    });
    events.write(changed);
  };
  return (
    <div class="field">
      <label for={id}>{title}</label>
      <TypedInput
        id={id}
        inputMode="numeric"
        aria-description="They are shared out among the fights below, in proportion."
        value={String(sum(counts))}
        onText={setTotal}
        onDone={() => {
          first.current = undefined;
        }}
      />
    </div>
  );
}
