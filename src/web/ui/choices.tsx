import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import './choices.css';

interface ToggleProps {
  label: string;
  detail?: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}

export function Toggle({ label, detail, isOn, onChange }: ToggleProps): VNode {
  return (
    <button type="button" class="toggle" role="switch" aria-checked={isOn} onClick={() => onChange(!isOn)}>
      <span>
        {label} {detail && <small>{detail}</small>}
      </span>
      <span class="toggle-track" />
    </button>
  );
}

interface SegmentsProps<Value> {
  legend: ComponentChildren;
  values: readonly Value[];
  chosen: Value | undefined;
  nameOf: (value: Value) => string;
  onChange: (value: Value) => void;
}

/** One of a few values, all in view. */
export function Segments<Value>({ legend, values, chosen, nameOf, onChange }: SegmentsProps<Value>): VNode {
  const group = useId();
  return (
    <fieldset class="segments">
      <legend>{legend}</legend>
      {values.map((value, index) => (
        <label key={index}>
          <input type="radio" name={group} checked={value === chosen} onChange={() => onChange(value)} />
          {nameOf(value)}
        </label>
      ))}
    </fieldset>
  );
}
