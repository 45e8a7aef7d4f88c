import { FIRST_HOTBAR_SLOT, FIRST_MAIN_SLOT, OFF_HAND_SLOT } from '../../../conformance/model/inventory.js';
import { beside, FACES } from '../../../conformance/model/predictions.js';
import { anglesTo, castRay, directionOf, pointOf } from './aim.js';
import { Senses } from './senses.js';

const HANDS = ['main', 'off'];
const CLICK_MODES = ['pickup', 'quickMove', 'swap', 'clone', 'throw', 'quickCraft', 'pickupAll'];
/** In 26.1's numbering. */
const ACTIONS = { startDigging: 0, abortDigging: 1, finishDigging: 2, dropAll: 3, drop: 4, swapHands: 6 };
const THROWN = ['snowball', 'egg', 'blue_egg', 'brown_egg', 'ender_pearl', 'experience_bottle', 'splash_potion',
  'lingering_potion', 'wind_charge'];
const NOT_CLICKABLE = [null, 'air', 'cave_air', 'void_air', 'water', 'lava', 'light'];
const OUTSIDE = -999;
const ORIGIN = { x: 0, y: 0, z: 0 };

const faceNumber = (name) => FACES.findIndex((face) => face.name === name);

/** A player's actions. Each sends the packets that a vanilla client sends for it, and guesses what that one guesses. */
export class Bot extends Senses {
  #sequence = { generation: 0, sequence: 0 };
  #completions = 0;

  get #sneaking() {
    return Boolean(this.model.player.keys.sneak);
  }

  get eyes() {
    return { ...this.position, y: this.position.y + (this.#sneaking && !this.abilities.flying ? 1.27 : 1.62) };
  }

  say(message) {
    const unsigned = { timestamp: BigInt(Date.now()), salt: 0n, offset: 0, acknowledged: Buffer.alloc(3), checksum: 1 };
    this.#act('chat_message', { message, ...unsigned });
  }

  command(command) {
    this.#act('chat_command', { command });
  }

  /** Runs a command and returns the first later chat message that matches. */
  ask(command, answer, options) {
    this.chat.skip();
    this.command(command);
    return this.chat.next(answer, options);
  }

  async complete(text) {
    const answers = this.record('tab_complete');
    const transactionId = ++this.#completions;
    this.#act('tab_complete', { transactionId, text });
    const { matches } = await answers.next((answer) => answer.transactionId === transactionId);
    return matches.map(({ match }) => match);
  }

  moveTo({ x, y, z }) {
    this.model.player.position = { x, y, z };
    this.#act('position', { x, y, z, flags: this.#movementFlags() });
  }

  look(yaw, pitch) {
    Object.assign(this.model.player, { yaw, pitch });
    this.#act('look', { yaw, pitch, flags: this.#movementFlags() });
  }

  lookAt(point) {
    const { yaw, pitch } = anglesTo(this.eyes, point);
    this.look(yaw, pitch);
  }

  fly(flying = true) {
    this.abilities.flying = flying;
    this.#act('abilities', { flags: flying ? 2 : 0 });
  }

  /** Holds exactly these of `forward`, `back`, `left`, `right`, `jump`, `sneak` and `sprint`. */
  press(keys = {}) {
    const { back, sneak, ...others } = (this.model.player.keys = keys);
    this.#act('player_input', { inputs: { ...others, backward: back, shift: sneak } });
  }

  /** Presses one more key for one tick of the client's. */
  tap(key) {
    const { keys } = this.model.player;
    this.press({ ...keys, [key]: true });
    this.press({ ...keys, [key]: false });
  }

  sneak(sneak = true) {
    this.press({ ...this.model.player.keys, sneak });
  }

  hold(slotId) {
    this.model.inventory.heldSlot = slotId;
    this.#act('held_item_slot', { slotId });
  }

  /** Takes an item in hand, by its type or a predicate. From the upper rows it changes places with the held one. */
  async holdItem(match) {
    const matches = (item) => item && (typeof match === 'string' ? item.type === match : match(item));
    await this.until(() => this.inventory.slice(FIRST_MAIN_SLOT).some(matches), `the item ${match}`);
    if (!this.hotbar.some(matches)) {
      this.click(this.inventory.findLastIndex(matches), { mode: 'swap', button: this.heldSlot });
      this.closeMenu();
      await this.sync();
      await this.until(() => matches(this.heldItem), `the item ${match} to reach the hotbar`);
    }
    if (!matches(this.heldItem)) this.hold(this.hotbar.findIndex(matches));
    return this.heldItem;
  }

  rightClick() {
    const reach = this.gameMode === 'creative' ? 5 : 4.5;
    const hit = castRay(this.eyes, directionOf(this), reach, (block) => !NOT_CLICKABLE.includes(this.blockAt(block)));
    if (hit) this.rightClickBlock(hit.block, hit.face, hit.cursor);
    else this.rightClickAir();
  }

  rightClickAt(point) {
    this.lookAt(point);
    this.rightClick();
  }

  rightClickAir() {
    this.#useHands(() => false);
  }

  rightClickBlock(block, face = 'up', cursor = undefined) {
    this.#useHands((hand) => {
      this.useItemOn(block, face, hand, cursor);
      return this.#predictPlacing(beside(block, FACES[faceNumber(face)]), hand);
    });
  }

  rightClickEntity(entity) {
    this.#useHands((hand) => {
      this.interact(entity, hand);
      return false;
    });
  }

  useItem(hand = 'main') {
    const rotation = { x: this.yaw, y: this.pitch };
    this.send('use_item', { hand: `${hand}_hand`, sequence: this.#nextSequence(), rotation });
  }

  useItemOn(location, face = 'up', hand = 'main', cursor = pointOf((axis) => 0.5 + FACES[faceNumber(face)][axis] / 2)) {
    this.send('block_place', {
      hand: `${hand}_hand`, location, direction: faceNumber(face), cursorX: cursor.x, cursorY: cursor.y,
      cursorZ: cursor.z, insideBlock: false, worldBorderHit: false, sequence: this.#nextSequence(),
    });
  }

  interact({ id }, hand = 'main') {
    const location = { x: 0, y: 0.5, z: 0 };
    this.send('use_entity', { target: id, hand: `${hand}_hand`, location, sneaking: this.#sneaking });
  }

  /** A left click on nothing. */
  swing() {
    this.#act(this.version >= 777 ? 'punch' : 'arm_animation', { hand: 'main_hand' });
  }

  attack({ id }) {
    this.send('attack', { entityId: id });
    this.swing();
  }

  /** A short left click on a block. */
  dig(location, face = 'up') {
    this.#playerAction('startDigging', location, faceNumber(face), this.#nextSequence());
    this.swing();
    if (this.gameMode !== 'creative') this.#playerAction('abortDigging', location);
  }

  /** Holds the button on a block for as long as `wait` takes, and then claims to have broken it. */
  async digThrough(location, wait, face = 'up') {
    this.#playerAction('startDigging', location, faceNumber(face), this.#nextSequence());
    await wait();
    this.#playerAction('finishDigging', location, faceNumber(face), this.#nextSequence());
  }

  drop({ all = false } = {}) {
    this.#playerAction(all ? 'dropAll' : 'drop');
    this.#shrink('main', all ? Infinity : 1);
    this.send('tick_end');
  }

  swapHands() {
    this.#playerAction('swapHands');
    this.send('tick_end');
  }

  /** A container click as given. Nothing is guessed, so the bot shows what the server resends. */
  click(slot, { mode = 'pickup', button = 0, changed = [], carried, ...overrides } = {}) {
    const { inventory } = this.model;
    this.#act('window_click', {
      windowId: inventory.menu?.id ?? 0, stateId: (inventory.menu ?? inventory).stateId, slot, mouseButton: button,
      mode: typeof mode === 'number' ? mode : CLICK_MODES.indexOf(mode), changedSlots: changed, cursorItem: carried,
      ...overrides,
    });
  }

  drag(slots, { button = 'left' } = {}) {
    const first = 4 * ['left', 'right', 'middle'].indexOf(button);
    this.click(OUTSIDE, { mode: 'quickCraft', button: first });
    for (const slot of slots) this.click(slot, { mode: 'quickCraft', button: first + 1 });
    this.click(OUTSIDE, { mode: 'quickCraft', button: first + 2 });
  }

  closeMenu() {
    this.#act('close_window', { windowId: this.menu?.id ?? 0 });
    this.model.inventory.menu = null;
  }

  setCreativeSlot(slot, type, itemCount = 1) {
    const itemId = this.model.tables.builtIn.item.indexOf(type);
    const patch = { addedComponentCount: 0, removedComponentCount: 0, components: [], removeComponents: [] };
    const item = type ? { itemCount, itemId, ...patch } : { itemCount: 0 };
    if (slot in this.model.inventory.slots) this.model.inventory.slots[slot] = type ? item : null;
    this.#act('set_creative_slot', { slot, item });
  }

  #act(name, fields) {
    this.send(name, fields);
    this.send('tick_end');
  }

  #movementFlags() {
    const below = this.blockAt({ ...this.position, y: this.position.y - 0.01 });
    return { onGround: !this.abilities.flying && !NOT_CLICKABLE.includes(below) };
  }

  #nextSequence() {
    const { generation } = this.model.level;
    if (generation !== this.#sequence.generation) this.#sequence = { generation, sequence: 0 };
    return ++this.#sequence.sequence;
  }

  /** 26.3 put a new action at 1. */
  #playerAction(action, location = ORIGIN, face = 0, sequence = 0) {
    const status = ACTIONS[action] + (this.version >= 777 && ACTIONS[action] > 0 ? 1 : 0);
    this.send('block_dig', { status, location, face, sequence });
  }

  #slotOf(hand) {
    return hand === 'main' ? FIRST_HOTBAR_SLOT + this.heldSlot : OFF_HAND_SLOT;
  }

  #shrink(hand, count) {
    const { slots } = this.model.inventory;
    const stack = slots[this.#slotOf(hand)];
    slots[this.#slotOf(hand)] = stack?.itemCount > count ? { ...stack, itemCount: stack.itemCount - count } : null;
  }

  /** From 26.3 the swing for using an item comes from the server. */
  #spend(hand) {
    if (!this.abilities.instantBuild) this.#shrink(hand, 1);
    if (this.version < 777) this.send('arm_animation', { hand: `${hand}_hand` });
  }

  /** One right click: each hand tries the target and then its item, until the client expects an effect. */
  #useHands(useOnTarget) {
    HANDS.some((hand) => useOnTarget(hand) || this.#useInAir(hand));
    this.send('tick_end');
  }

  #useInAir(hand) {
    const type = this.inventory[this.#slotOf(hand)]?.type;
    if (type) this.useItem(hand);
    if (THROWN.includes(type)) this.#spend(hand);
    return THROWN.includes(type) || type === 'written_book';
  }

  /** A block item ends the click, whether or not there is room for it. */
  #predictPlacing(position, hand) {
    const name = this.inventory[this.#slotOf(hand)]?.type;
    const mayBuild = ['survival', 'creative'].includes(this.gameMode);
    if (!mayBuild || !this.model.tables.builtIn.block.includes(name)) return false;
    if (NOT_CLICKABLE.includes(this.blockAt(position))) {
      this.predictedBlocks.push({ ...this.#sequence, position, name });
      this.#spend(hand);
    }
    return true;
  }
}
