import { inspect } from 'node:util';
import { checkIdentifier } from '../../bots/support/wire/field-types.js';
import { plain } from '../../bots/support/wire/nbt.js';
import { bare } from '../../bots/support/wire/tables.js';
import { demand } from '../../bots/support/wire/violation.js';
import { checkText } from './text.js';

// The rules are those of vanilla-mcdoc's schema and Minestom's codec. A dialog that breaks one fails to parse.
const check = (condition, detail, value) => demand(condition, 'dialog', () => `${detail}: ${inspect(value)}`);
const isPositive = (value) => value === undefined || value > 0;

const INPUTS = {
  text: ({ initial = '', max_length: most = 32, multiline }) =>
    most > 0 && initial.length <= most && isPositive(multiline?.max_lines),
  number_range: ({ start, end, step, initial = start }) =>
    isPositive(step) && initial >= Math.min(start, end) && initial <= Math.max(start, end),
  boolean: () => true,
  single_option: ({ options }) => options?.length > 0 && options.filter(({ initial }) => initial).length <= 1,
};

/** The dialog that is on the screen, as the plain value of its NBT. */
export class Dialogs {
  shown = null;
  #client;

  constructor(client) {
    this.#client = client;
  }

  #checkTexts(...texts) {
    for (const text of texts) if (text !== undefined) checkText(text, this.#client.tables);
  }

  #checkInput(input) {
    check(/^\w+$/.test(input.key ?? '') && input.label !== undefined, 'an input needs a key and a label', input);
    check(INPUTS[bare(input.type ?? '')]?.(input), 'a bad input', input);
    this.#checkTexts(input.label, ...(input.options ?? []).map(({ display }) => display));
  }

  #checkButton(button) {
    check(button.label !== undefined, 'a button needs a label', button);
    this.#checkTexts(button.label, button.tooltip);
    if (button.action?.type.endsWith('custom')) checkIdentifier(button.action.id);
  }

  #check(dialog) {
    const { type, title, body = [], inputs = [], actions = [], exit_action: exit, columns } = dialog;
    check(typeof type === 'string' && title !== undefined, 'a dialog needs a type and a title', dialog);
    check(bare(type) !== 'multi_action' || actions.length > 0, 'no actions', dialog);
    check(isPositive(columns), 'no columns', dialog);
    this.#checkTexts(title, ...[body].flat().map(({ contents }) => contents));
    for (const input of inputs) this.#checkInput(input);
    for (const button of exit ? [...actions, exit] : actions) this.#checkButton(button);
  }

  receives = {
    show_dialog: ({ dialog }) => {
      const tag = this.#client.state === 'play' ? dialog.data : dialog;
      this.shown = tag ? plain(tag) : null;
      if (this.shown) this.#check(this.shown);
    },
    clear_dialog: () => { this.shown = null; },
  };

  /** A client closes a dialog by itself when one of its buttons is pressed. */
  sends = {
    custom_click_action: () => { this.shown = null; },
  };
}
