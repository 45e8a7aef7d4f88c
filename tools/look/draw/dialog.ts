// An open dialog. What does not fit between its title and its footer is cut off, where a player would have to scroll.
import type { Dialog, DialogInput, Hud, Text } from '../frame.ts';
import { rgb, WHITE } from './color.ts';
import type { Gui } from './gui.ts';
import { type Line, LINE_HEIGHT, lineOf, plainLine, widthOf, wrap } from './text.ts';

const [WIDTH, BUTTON_WIDTH, CONTROL_HEIGHT, CHECKBOX] = [200, 150, 20, 17];
const [BAND, GAP, BUTTON_GAP, PADDING] = [33, 10, 2, 4];
const BACKGROUND = rgb(0x101010);

interface Row {
  height: number;
  draw(top: number): void;
}

const leftOf = (gui: Gui, width: number) => (gui.width - width) >> 1;
const labelled = (label: Text, value: Line) => [...lineOf(label), ...plainLine(': '), ...value];

/** The sprite is as wide as the widest control, so a narrower one takes its two ends. */
function drawControl(gui: Gui, sprite: string, left: number, top: number, width: number) {
  const half = width / 2;
  gui.image(`sprites/widget/${sprite}`, left, top, [0, 0, half, CONTROL_HEIGHT]);
  gui.image(`sprites/widget/${sprite}`, left + half, top, [WIDTH - half, 0, half, CONTROL_HEIGHT]);
}

function drawButton(gui: Gui, label: Line, left: number, top: number, width: number) {
  drawControl(gui, 'button', left, top, width);
  gui.text(label, left + ((width - widthOf(label)) >> 1), top + 6);
}

function paragraph(gui: Gui, text: Text): Row {
  const lines = wrap(lineOf(text), WIDTH - 2 * PADDING);
  return {
    height: LINE_HEIGHT * lines.length + 2 * PADDING,
    draw: (top) => lines.forEach((line, index) => gui.centredText(line, top + PADDING + LINE_HEIGHT * index)),
  };
}

function textField(gui: Gui, { label, value, lines }: DialogInput & { kind: 'text' }): Row {
  const [left, above] = [leftOf(gui, WIDTH), LINE_HEIGHT + PADDING];
  const height = Math.max(CONTROL_HEIGHT, LINE_HEIGHT * lines + 2 * PADDING);
  const draw = (top: number) => {
    gui.text(lineOf(label), left, top);
    gui.fill(left, top + above, WIDTH, height, 1, rgb(0xa0a0a0));
    gui.fill(left + 1, top + above + 1, WIDTH - 2, height - 2, 1);
    wrap(plainLine(value), WIDTH - 2 * PADDING)
      .slice(0, lines)
      .forEach((line, index) => gui.text(line, left + PADDING, top + above + 6 + LINE_HEIGHT * index));
  };
  return { height: above + height, draw };
}

function control(gui: Gui, input: DialogInput): Row {
  if (input.kind === 'text') return textField(gui, input);
  const left = leftOf(gui, WIDTH);
  const draw = (top: number) => {
    if (input.kind === 'choice') {
      drawButton(gui, labelled(input.label, lineOf(input.value)), left, top, WIDTH);
    } else if (input.kind === 'number') {
      drawControl(gui, 'slider', left, top, WIDTH);
      gui.image('sprites/widget/slider_handle', left + Math.round(input.share * (WIDTH - 8)), top);
      gui.centredText(labelled(input.label, plainLine(`${input.value}`)), top + 6);
    } else {
      const start = leftOf(gui, CHECKBOX + PADDING + widthOf(lineOf(input.label)));
      gui.image(`sprites/widget/checkbox${input.value ? '_selected' : ''}`, start - 3, top);
      gui.text(lineOf(input.label), start + CHECKBOX + PADDING, top + 6);
    }
  };
  return { height: CONTROL_HEIGHT, draw };
}

function buttonGrid(gui: Gui, { buttons, columns }: Dialog): Row {
  const [across, down] = [BUTTON_WIDTH + BUTTON_GAP, CONTROL_HEIGHT + BUTTON_GAP];
  const draw = (top: number) =>
    buttons.forEach((label, index) => {
      const row = Math.floor(index / columns);
      const left = leftOf(gui, across * Math.min(columns, buttons.length - row * columns) - BUTTON_GAP);
      drawButton(gui, lineOf(label), left + across * (index % columns), top + down * row, BUTTON_WIDTH);
    });
  return { height: down * Math.ceil(buttons.length / columns) - BUTTON_GAP, draw };
}

export function drawDialog(gui: Gui, { dialog }: Hud) {
  if (!dialog) return;
  const rows = [
    ...dialog.body.map((text) => paragraph(gui, text)),
    ...dialog.inputs.map((input) => control(gui, input)),
    buttonGrid(gui, dialog),
  ];
  const footer = dialog.exit ? BAND : 5;
  const height = rows.reduce((sum, row) => sum + GAP + row.height, -GAP);
  const room = gui.height - BAND - footer;
  gui.fill(0, 0, gui.width, gui.height, 0.7, BACKGROUND);
  let top = BAND + Math.max(0, Math.min(30, room - height));
  for (const row of rows) {
    row.draw(top);
    top += row.height + GAP;
  }
  if (height > room) {
    gui.fill(0, gui.height - footer, gui.width, footer, 1, BACKGROUND);
    gui.fill(gui.width - 10, BAND, 6, room ** 2 / height, 0.75, WHITE);
  }
  gui.centredText(lineOf(dialog.title), (BAND - LINE_HEIGHT) >> 1);
  if (dialog.exit) drawButton(gui, lineOf(dialog.exit), leftOf(gui, BUTTON_WIDTH), gui.height - 27, BUTTON_WIDTH);
}
