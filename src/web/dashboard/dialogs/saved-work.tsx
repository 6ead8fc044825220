import { signal } from '@preact/signals';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LIMITS } from '../../../scenario/limits.ts';
import { allSaved, forget, newId, type Saved, store } from '../keeping/saved.ts';
import { draft, edit, text } from '../keeping/work.ts';
import { Icon, IconButton } from '../parts/icon.tsx';
import { saveFile } from '../parts/save-file.ts';
import { attempt } from '../problems.ts';
import { asMap } from '../text/entry.ts';
import { freeName, withName } from '../text/names.ts';
import { rewrite } from '../text/rewrite.ts';

const NO_ROOM = 'This browser has no room to save it.';

/** What this tab has deleted. It can be brought back until the page is closed. */
const deleted = signal<readonly Saved[]>([]);

const isOpen = (saved: Saved) => saved.id === draft.value.id && saved.text === text.value;

/** Undefined while its YAML cannot be read. */
function titled(saved: Saved, name: string): Saved | undefined {
  return attempt(() => ({ ...saved, name, text: rewrite(saved.text, (data) => withName(asMap(data), name)) }));
}

/** Each of these says why, if it could not be done. */
const ACTIONS = {
  duplicate(saved: Saved) {
    const name = freeName(
      `${saved.name} (copy)`,
      allSaved().map((each) => each.name),
    );
    return store({ ...(titled(saved, name) ?? { ...saved, name }), id: newId() }) ? undefined : NO_ROOM;
  },
  rename(saved: Saved, name: string) {
    if (name === '' || name === saved.name) return undefined;
    const renamed = titled(saved, name);
    if (!renamed) return 'Its YAML has a mistake. Open it, and mend that first.';
    if (isOpen(saved)) return void edit(renamed.text);
    return store(renamed) ? undefined : NO_ROOM;
  },
  delete(saved: Saved) {
    deleted.value = [...deleted.value.filter(({ id }) => id !== saved.id), saved];
    return void forget(saved);
  },
  restore(saved: Saved) {
    if (!store(saved)) return NO_ROOM;
    deleted.value = deleted.value.filter((each) => each !== saved);
    return undefined;
  },
};

export function SavedWork({ onOpen }: { onOpen: (saved: Saved | undefined) => void }) {
  const kept = allSaved();
  const gone = deleted.value.filter(({ id }) => !kept.some((each) => each.id === id));
  // No row moves from under the pointer while the list is shown. A copy goes below the one that it was made from.
  const order = useRef([...kept, ...gone].sort((a, b) => b.time - a.time).map(({ id }) => id)).current;
  const rows = new Map([...kept, ...gone].map((saved) => [saved.id, saved]));
  const placeNew = (at: number) =>
    order.splice(at, 0, ...allSaved().flatMap(({ id }) => (order.includes(id) ? [] : id)));
  placeNew(order.length);
  if (rows.size === 0) return null;
  return (
    <>
      <h3>Your work in this browser</h3>
      <ul class="offers saved-work">
        {order.map((id, at) => {
          const saved = rows.get(id);
          return (
            saved && (
              <Row
                key={id}
                saved={saved}
                isGone={gone.includes(saved)}
                onOpen={onOpen}
                onCopied={() => placeNew(at + 1)}
              />
            )
          );
        })}
      </ul>
    </>
  );
}

interface RowProps {
  readonly saved: Saved;
  readonly isGone: boolean;
  /** Is given nothing for the one that is open already. */
  readonly onOpen: (saved: Saved | undefined) => void;
  readonly onCopied: () => void;
}

function Row({ saved, isGone, onOpen, onCopied }: RowProps) {
  const { name, time, trouble } = saved;
  const row = useRef<HTMLLIElement>(null);
  const [isRenaming, setRenaming] = useState(false);
  const [outcome, setOutcome] = useState<{ why: string | undefined; focus: string }>();
  /** `focus` finds what takes the place of the control that was used. */
  const did = (why: string | undefined, focus = '') => setOutcome({ why, focus });
  useLayoutEffect(() => {
    if (outcome?.focus) row.current?.querySelector<HTMLElement>(outcome.focus)?.focus();
  }, [outcome]);

  const startRenaming = () => {
    setRenaming(true);
    did(undefined, 'input');
  };
  const endRenaming = (typed: string, isByKey: boolean) => {
    setRenaming(false);
    did(ACTIONS.rename(saved, typed.trim()), isByKey ? '[data-does=edit]' : '');
  };
  const duplicate = () => {
    did(ACTIONS.duplicate(saved));
    onCopied();
  };
  const open = () => (trouble ? saveFile('saved-work.txt', saved.text) : onOpen(isOpen(saved) ? undefined : saved));
  const when = new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

  return (
    <li ref={row}>
      {isGone ? (
        <p>
          <span>
            <s>{name}</s> <small>Deleted</small>
          </span>
          <button
            type="button"
            aria-label={`Undo deleting ${name}`}
            onClick={() => did(ACTIONS.restore(saved), 'button')}
          >
            <Icon name="undo" />
            Undo
          </button>
        </p>
      ) : (
        <>
          {isRenaming ? (
            <NameInput name={name} onDone={endRenaming} />
          ) : (
            <button type="button" onClick={open}>
              <Icon name={trouble ? 'download' : 'open'} />
              <span>
                <b>{name}</b> {isOpen(saved) && <span class="badge">open</span>}
                <small>{trouble ? 'It cannot be opened here. Download it as it is.' : when}</small>
              </span>
            </button>
          )}
          {!trouble && <IconButton icon="edit" label={`Rename ${name}`} onClick={startRenaming} />}
          {!trouble && <IconButton icon="copy" label={`Duplicate ${name}`} onClick={duplicate} />}
          <IconButton icon="close" label={`Delete ${name}`} onClick={() => did(ACTIONS.delete(saved), 'button')} />
        </>
      )}
      {outcome?.why && (
        <small class="mistake" role="alert">
          {outcome.why}
        </small>
      )}
    </li>
  );
}

function NameInput({ name, onDone }: { name: string; onDone: (typed: string, isByKey: boolean) => void }) {
  // Taking the field away also blurs it.
  const isDone = useRef(false);
  const end = (typed: string, isByKey: boolean) => {
    if (isDone.current) return;
    isDone.current = true;
    onDone(typed, isByKey);
  };
  return (
    <p>
      <input
        aria-label={`New name for ${name}`}
        defaultValue={name}
        maxLength={LIMITS.textLength}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onBlur={({ currentTarget }) => end(currentTarget.value, false)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' && event.key !== 'Escape') return;
          // Or Enter would go on to press the button that gets the focus, and Escape would close the dialog.
          event.preventDefault();
          end(event.key === 'Enter' ? event.currentTarget.value : name, true);
        }}
      />
    </p>
  );
}
