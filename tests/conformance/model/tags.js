import { bare } from '../../bots/support/wire/tables.js';
import { demand } from '../../bots/support/wire/violation.js';

/** Tags whose members decide how the client plays: [registry, tag, a member that it must have]. */
export const VITAL_MEMBERS = [
  ['fluid', 'water', 'water'],
  ['fluid', 'water', 'flowing_water'],
  ['fluid', 'lava', 'lava'],
  ['block', 'mineable/pickaxe', 'stone'],
  ['block', 'mineable/axe', 'oak_planks'],
  ['block', 'mineable/shovel', 'dirt'],
  ['block', 'mineable/hoe', 'hay_block'],
  ['block', 'climbable', 'ladder'],
  ['timeline', 'in_overworld', 'day'],
  ['block', 'blocks_motion', 'stone'],
  ['block', 'blocks_motion_no_leaves', 'stone'],
  ['block', 'blocks_motion_in_heightmap', 'stone'],
  ['block', 'causes_suffocation', 'stone'],
];

function* tagsNamedIn(value) {
  if (typeof value === 'string' && /^#[a-z0-9_.-]+:/.test(value)) yield bare(value.slice(1));
  if (typeof value === 'object') for (const child of Object.values(value)) yield* tagsNamedIn(child);
}

export class Tags {
  #client;
  #tags = new Map();

  constructor(client) {
    this.#client = client;
  }

  /** The names of a tag's members, or undefined if it was not sent. */
  members(registry, tag) {
    return this.#tags.get(registry)?.get(tag);
  }

  #checkComplete() {
    const { tables, registries } = this.#client;
    for (const [registry, tags] of Object.entries(tables.tags)) {
      const missing = tags.filter((tag) => !this.members(registry, tag));
      demand(missing.length === 0, 'tag-missing', `${registry} lacks the tags ${missing.slice(0, 8).join(', ')}`);
    }
    for (const [registry, tag, member] of VITAL_MEMBERS) {
      demand(this.members(registry, tag)?.includes(member) ?? true, 'tag-members', `#${tag} lacks ${member}`);
    }
    for (const { name, body } of [...registries.synced.values()].flat()) {
      for (const tag of tagsNamedIn(body)) {
        demand([...this.#tags.values()].some((tags) => tags.has(tag)), 'tag-missing', `${name} names #${tag}`);
      }
    }
  }

  receives = {
    tags: (packet) => {
      const { tables, registries } = this.#client;
      for (const { tagType, tags } of packet.tags) {
        const registry = bare(tagType);
        demand(registry in tables.synced || registry in tables.builtIn, 'tag-registry',
          `the client has no registry ${registry}`);
        this.#tags.set(registry, new Map(tags.map(({ tagName, entries }) =>
          [bare(tagName), entries.map((id) => registries.nameOf(registry, id))])));
      }
      this.#checkComplete();
    },
  };
}
