// The model's decoded values, as tests like to read them.
import { plain } from '../wire/nbt.js';
import { Text } from './text.js';

const SIDEBAR_SLOT = 1;
const SIDEBAR_LINES = 15;
const INVISIBLE = 0x20;

/** Polling reads the same values many times, so each is converted once. */
function cached(convert) {
  const results = new WeakMap();
  return (value, ...rest) => {
    if (!value) return null;
    if (!results.has(value)) results.set(value, convert(value, ...rest));
    return results.get(value);
  };
}

export const textOf = cached(Text.fromNbt);

export const mapValues = (object, convert) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, convert(value)]));

export const itemOf = cached((stack, tables) => {
  if (stack.itemCount === 0) return null;
  const components = Object.fromEntries(stack.components.map(({ type, data }) => [type, data ?? true]));
  return {
    type: tables.builtIn.item[stack.itemId],
    count: stack.itemCount,
    name: textOf(components.custom_name ?? components.item_name),
    lore: (components.lore ?? []).map((line) => textOf(line)),
    customData: components.custom_data ? plain(components.custom_data) : {},
    pages: (components.written_book_content?.pages ?? []).map(({ content }) => textOf(content)),
    components,
  };
});

function dataOf({ type, value }, tables) {
  if (type === 'component' || type === 'optional_component') return textOf(value);
  if (type === 'block_state') return tables.blockState(value);
  return type === 'item_stack' ? itemOf(value, tables) : value;
}

/** Follows the entity as it changes. */
export const entityOf = cached((entity, tables) => ({
  id: entity.id,
  uuid: entity.uuid,
  type: entity.type,
  get position() { return entity.position; },
  get yaw() { return entity.yaw; },
  get pitch() { return entity.pitch; },
  get headYaw() { return entity.headYaw; },
  get passengers() { return entity.passengers; },
  get attributes() { return entity.attributes; },
  get metadata() { return mapValues(entity.data, (data) => dataOf(data, tables)); },
  get equipment() { return mapValues(entity.equipment, (stack) => itemOf(stack, tables)); },
  get name() { return textOf(entity.data.custom_name?.value)?.text ?? null; },
  get invisible() { return (entity.data.shared_flags?.value & INVISIBLE) !== 0; },
}));

export function sidebarOf({ displayed, teams }) {
  const objective = displayed.get(SIDEBAR_SLOT);
  if (!objective) return null;
  const lineOf = ({ owner, displayName }) => {
    const name = textOf(displayName) ?? new Text(owner);
    const team = [...teams.values()].find(({ members }) => members.has(owner));
    return team ? new Text(['', plain(team.prefix), name.raw, plain(team.suffix)]) : name;
  };
  const scores = [...objective.scores.values()].filter(({ owner }) => !owner.startsWith('#'))
    .sort((a, b) => b.value - a.value || a.owner.localeCompare(b.owner));
  return { title: textOf(objective.title), lines: scores.slice(0, SIDEBAR_LINES).map(lineOf) };
}
