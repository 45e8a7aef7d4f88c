import { plain } from '../wire/nbt.js';
import { base } from '../wire/table-runs.js';

const FLAGS = ['bold', 'italic', 'underlined', 'strikethrough', 'obfuscated'];
const STYLE = ['color', 'font', 'insertion', 'click_event', 'hover_event'];

function translated({ translate, fallback, with: values = [] }, style) {
  let next = 0;
  return (base.language[translate] ?? fallback ?? translate).split(/(%(?:\d+\$)?s|%%)/).flatMap((piece, index) => {
    if (index % 2 === 0 || piece === '%%') return spansOf(piece.replace('%%', '%'), style);
    return spansOf(values[piece === '%s' ? next++ : parseInt(piece.slice(1), 10) - 1] ?? '', style);
  });
}

function spansOf(component, inherited) {
  if (typeof component !== 'object') return component === '' ? [] : [{ ...inherited, text: `${component}` }];
  if (Array.isArray(component)) {
    const [first, ...rest] = component;
    const parent = typeof first === 'string' ? { text: first } : first;
    return spansOf({ ...parent, extra: [...(parent.extra ?? []), ...rest] }, inherited);
  }
  const style = { ...inherited };
  for (const key of STYLE) if (key in component) style[key] = component[key];
  for (const key of FLAGS) if (key in component) style[key] = Boolean(component[key]);
  const literal = component.text ?? component.keybind ?? '';
  const own = 'translate' in component ? translated(component, style) : spansOf(literal, style);
  return [...own, ...(component.extra ?? []).flatMap((child) => spansOf(child, style))];
}

/** A text component as a player sees it: `text`, and `spans` that each carry their whole style. */
export class Text {
  constructor(raw) {
    this.spans = spansOf(raw, {});
    this.text = this.spans.map(({ text }) => text).join('');
    this.raw = raw;
  }

  static fromNbt(tag) {
    return tag ? new Text(plain(tag)) : null;
  }

  /** The colour at the start of `part`. */
  colorOf(part) {
    let offset = this.text.indexOf(part);
    if (offset < 0) throw new Error(`"${this.text}" does not contain "${part}"`);
    return this.spans.find(({ text }) => (offset -= text.length) < 0).color;
  }

  toString() {
    return this.text;
  }
}
