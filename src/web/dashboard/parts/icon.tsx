const PATHS = {
  add: 'M8 3v10M3 8h10',
  close: 'M4 4l8 8M12 4l-8 8',
  copy: 'M6 6h7v7H6zM3 10V3h7',
  about: 'M8 1.5a6.5 6.5 0 1 0 .01 0M8 7.5v3.5M8 5v.1',
  question: 'M8 1.5a6.5 6.5 0 1 0 .01 0M6.1 6.3A1.9 1.9 0 1 1 8 8.2V9M8 11.3v.1',
  down: 'M8 3v10M4 9l4 4 4-4',
  up: 'M8 13V3M4 7l4-4 4 4',
  download: 'M8 2v8M5 7l3 3 3-3M3 13h10',
  edit: 'M3 13l.7-3.2L11 2.5 13.5 5l-7.3 7.3zM9.5 4l2.5 2.5',
  link: 'M6.5 9.5l3-3M7 4.5l1-1a3.1 3.1 0 0 1 4.5 4.5l-1 1M9 11.5l-1 1A3.1 3.1 0 0 1 3.5 8l1-1',
  more: 'M2.6 8h.8M7.6 8h.8M12.6 8h.8',
  moon: 'M14 10A6.5 6.5 0 1 1 6 2a6 6 0 0 0 8 8z',
  next: 'M6 3l5 5-5 5',
  open: 'M2 13V3h4l1.5 2H14v8z',
  redo: 'M10 3l3 3-3 3M13 6H6.5a3.5 3.5 0 0 0 0 7H9',
  undo: 'M6 3L3 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7',
  scales: 'M8 2v12M5 14h6M3 4h10M3 4L1 9a2 1.6 0 0 0 4 0zM13 4l-2 5a2 1.6 0 0 0 4 0z',
  tent: 'M1 13.5h14M2.5 13.5L9 2.5M13.5 13.5L7 2.5M6 13.5l2-4 2 4',
  quill: 'M2 14l8-8M4.5 11.5C3.5 6 8 2 14 2c0 6-4 10.5-9.5 9.5',
  hourglass: 'M3.5 2h9M3.5 14h9M4.5 2c0 8 7 4 7 12M11.5 2c0 8-7 4-7 12',
  swords: 'M2 2l12 12M14 2L2 14M9.8 13.2l3.4-3.4M6.2 13.2L2.8 9.8',
  slider: 'M2 8h6M12 8h2M8 8a2 2 0 1 0 4 0a2 2 0 1 0-4 0',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  readonly icon: IconName;
  readonly label: string;
  readonly onClick: () => void;
  readonly isOff?: boolean;
  readonly name?: string;
  readonly 'aria-expanded'?: boolean;
}

/** One that is off keeps the focus, which a disabled button would drop. */
export function IconButton({ icon, label, onClick, isOff = false, ...attributes }: IconButtonProps) {
  return (
    <button
      {...attributes}
      type="button"
      class="icon-button"
      data-does={icon}
      title={label}
      aria-label={label}
      aria-disabled={isOff}
      onClick={() => isOff || onClick()}
    >
      <Icon name={icon} />
    </button>
  );
}
