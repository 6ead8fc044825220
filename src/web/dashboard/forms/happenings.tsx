import { ordinal } from '../../../report/english.ts';
import { ABILITIES, ABILITY_NAMES } from '../../../scenario/abilities.ts';
import { carried } from '../page/carried.ts';
import { outline } from '../results/live.ts';
import { asMap, type Entry } from '../text/entry.ts';
import { DurationField } from './duration-field.tsx';
import type { EventKind } from './event-words.ts';
import {
  type Choice,
  choicesOf,
  NameField,
  NumberField,
  SelectField,
  Tick,
  TickField,
  titleOf,
  ValueField,
} from './fields.tsx';
import { FightFields } from './fight.tsx';
import { NameList } from './lists.tsx';

const ABILITY_CHOICES = ABILITIES.map((ability): Choice => [ability, titleOf(ABILITY_NAMES[ability])]);
const SLOT_LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

export function HappeningFields({ kind, entry }: { kind: Exclude<EventKind, 'pause' | 'events'>; entry: Entry }) {
  switch (kind) {
    case 'fight':
      return <FightFields fight={entry} />;
    case 'travel':
      return <DurationField label="Time on the road" entry={entry.short('time').at('time')} slider="travel" />;
    case 'damage':
      return <Blow blow={entry.short('amount')} label="Damage" />;
    case 'exhaustion':
      return <Blow blow={entry.short('amount')} label="Levels" />;
    case 'reduce_max_hp':
      return <Blow blow={entry.short('amount')} label="Maximum lost" />;
    case 'drain':
      return (
        <>
          <SelectField label="Ability" entry={entry.at('ability')} choices={ABILITY_CHOICES} />
          <Blow blow={entry} label="Points lost" />
        </>
      );
    case 'spend':
      return <Spending spend={entry} />;
    case 'condition':
      return <Condition condition={entry} />;
    case 'find':
      return (
        <>
          <SelectField
            label="Item"
            entry={entry.short('item').at('item')}
            choices={choicesOf(carried('catalog').items)}
          />
          <Whom entry={entry.short('item').at('to').or('one')} />
        </>
      );
    case 'break':
      return (
        <>
          <SelectField
            label="What breaks"
            entry={entry.short('gear').at('gear')}
            choices={choicesOf(['weapon', 'shield', 'armor'])}
          />
          <Whom entry={entry.short('gear').at('to').or('one')} />
        </>
      );
  }
}

function Whom({ entry }: { entry: Entry }) {
  const names = outline.value?.party.map(({ name }): Choice => [name, name]) ?? [];
  return <SelectField label="Who" entry={entry} choices={[['each', 'Everyone'], ['one', 'One at random'], ...names]} />;
}

function Blow({ blow, label }: { blow: Entry; label: string }) {
  return (
    <>
      <ValueField label={label} entry={blow.at('amount')} slider={label} />
      <Whom entry={blow.at('to').or('each')} />
      <Roll roll={blow.at('save')} offer="A saving throw can avoid it" canHalve />
    </>
  );
}

function Roll({ roll, offer, canHalve }: { roll: Entry; offer: string; canHalve?: boolean }) {
  const isOn = roll.value !== undefined;
  return (
    <>
      <Tick label={offer} isOn={isOn} onChange={(on) => roll.set(on ? { ability: 'con', dc: 13 } : undefined)} />
      {isOn && <SelectField label="Rolled with" entry={roll.at('ability')} choices={ABILITY_CHOICES} />}
      {isOn && <NumberField label="DC" entry={roll.at('dc')} max={50} slider="dc" />}
      {isOn && canHalve && <TickField label="A success only halves it" entry={roll.at('half')} />}
    </>
  );
}

function Spending({ spend }: { spend: Entry }) {
  const slots = spend.at('slots');
  const party = outline.value?.party;
  const isOfUse = (level: number) =>
    level in asMap(slots.value) || (party?.some((each) => each.slots[level - 1]) ?? true);
  return (
    <>
      {SLOT_LEVELS.filter(isOfUse).map((level) => (
        <NumberField
          key={level}
          label={`${ordinal(level)}-level slots`}
          entry={slots.at(String(level))}
          hint={0}
          slider={`slots ${level}`}
        />
      ))}
      <NumberField label="Pact slots" entry={spend.at('pact_slots')} hint={0} />
      <Whom entry={spend.at('to').or('each')} />
    </>
  );
}

function Condition({ condition }: { condition: Entry }) {
  return (
    <>
      <NameField label="Called" entry={condition.at('name')} />
      <Whom entry={condition.at('to').or('each')} />
      <DurationField label="Ends by itself after" entry={condition.at('lasts')} hint="Never" />
      <NumberField label="Exhaustion each dawn" entry={condition.at('exhaustion_each_dawn').or(0)} max={6} />
      <NameList
        label="Disadvantage on"
        adding="Add a kind of roll"
        entry={condition.at('disadvantage')}
        names={['checks', 'attacks', 'saves']}
      />
      <TickField label="Hit dice heal half" entry={condition.at('halves_hit_dice')} />
      <TickField label="Rests heal only by hit dice" entry={condition.at('blocks_rest_healing')} />
      <Roll roll={condition.at('save')} offer="A saving throw can avoid it" />
      <Roll roll={condition.at('check')} offer="Ending it in a rest takes a check" />
    </>
  );
}
