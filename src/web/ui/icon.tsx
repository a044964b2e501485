import type { VNode } from 'preact';

const PATHS = {
  home: 'M4 11l8-7 8 7v9h-5v-6H9v6H4z',
  help: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.5 9.5a2.5 2.5 0 1 1 3.6 2.2c-.7.4-1.1.9-1.1 1.8M12 16.8v.1',
  settings: 'M4 7h9m4 0h3M4 17h3m4 0h9M15 4.5v5M9 14.5v5',
  back: 'M11 5l-7 7 7 7M4 12h16',
  edit: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  close: 'M6 6l12 12M18 6L6 18',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  fill: 'M4 6v12M8 12h12m-4-4l4 4-4 4',
  cross: 'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM6.5 17.5l11-11',
  erase: 'M9 5h11v14H9l-6-7zM11.5 9.5l5 5m0-5l-5 5',
  more: 'M5 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2zm7 0a1 1 0 1 0 0 2 1 1 0 0 0 0-2zm7 0a1 1 0 1 0 0 2 1 1 0 0 0 0-2z',
  list: 'M4 5h6v6H4zM14 5h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  sound: 'M4 10v4h3l5 4V6l-5 4zM16 9a4 4 0 0 1 0 6m2.5-9a8 8 0 0 1 0 12',
  mute: 'M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5m0-5l-5 5',
  hint: 'M9 17c0-3-3-3.5-3-7.5a6 6 0 0 1 12 0c0 4-3 4.5-3 7.5zM10 21h4',
  undo: 'M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4',
  calendar: 'M4 6h16v14H4zM4 11h16M8 3v4m8-4v4',
  friend: 'M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM3 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6m2 4a6 6 0 0 1 3 5',
  flag: 'M6 21V4m0 1h12l-3 4 3 4H6',
  chart: 'M5 20v-7m7 7V4m7 16V9',
  clock: 'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM12 8v4l3 2',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="glyph" data-icon={name} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
