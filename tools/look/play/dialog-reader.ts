import type { Dialog, DialogInput } from '../frame.ts';
import { textFrom } from './harness.ts';

interface InputTag {
  type: string;
  label: unknown;
  initial?: string | number;
  multiline?: { max_lines?: number };
  start?: number;
  end?: number;
  options?: { display: unknown; initial?: number }[];
}

/** The plain value of a dialog's NBT, as far as Rampart sends it. */
export interface DialogTag {
  title: unknown;
  columns?: number;
  body?: { contents: unknown }[];
  inputs?: InputTag[];
  actions?: { label: unknown }[];
  exit_action?: { label: unknown };
}

function readInput({ type, initial, multiline, start = 0, end = 0, options, ...tag }: InputTag): DialogInput {
  const label = textFrom(tag.label);
  if (options) {
    return { kind: 'choice', label, value: textFrom((options.find((option) => option.initial) ?? options[0]).display) };
  }
  if (type.endsWith('boolean')) return { kind: 'toggle', label, value: Boolean(initial) };
  if (type.endsWith('text'))
    return { kind: 'text', label, value: `${initial ?? ''}`, lines: multiline?.max_lines ?? 1 };
  const value = Number(initial ?? start);
  return { kind: 'number', label, value: Number(value.toPrecision(6)), share: (value - start) / (end - start || 1) };
}

export function readDialog({ title, columns = 2, body = [], inputs = [], actions = [], ...tag }: DialogTag): Dialog {
  return {
    title: textFrom(title),
    body: body.map(({ contents }) => textFrom(contents)),
    inputs: inputs.map(readInput),
    buttons: actions.map(({ label }) => textFrom(label)),
    columns,
    exit: tag.exit_action ? textFrom(tag.exit_action.label) : null,
  };
}
