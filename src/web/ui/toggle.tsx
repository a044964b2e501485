import type { VNode } from 'preact';

interface Props {
  label: string;
  detail?: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}

export function Toggle({ label, detail, isOn, onChange }: Props): VNode {
  return (
    <button type="button" class="toggle" role="switch" aria-checked={isOn} onClick={() => onChange(!isOn)}>
      <span>
        {label} {detail && <small>{detail}</small>}
      </span>
      <span class="toggle-track" />
    </button>
  );
}
