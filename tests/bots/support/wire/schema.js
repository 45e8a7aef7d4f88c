import { correct } from './schema-corrections.js';
import { markMeanings } from './schema-meanings.js';
import { CHANGES } from './schema-releases.js';
import { casesOf, named, retype } from './schema-words.js';
import { base } from './table-runs.js';
import { tablesOf } from './tables.js';

/** The schema names vanilla's argument types with their namespace. */
const parserName = (name) => (name.includes(':') ? name : `minecraft:${name}`);

function numberIds(protocol, { packets, builtIn }) {
  for (const [key, names] of Object.entries(packets)) {
    const [state, direction] = key.split('/');
    const { packet } = protocol[state][direction].types;
    retype(packet, { name: named(names) });
    for (const name of names) casesOf(packet, 'params')[name] ??= `packet_${name}`;
  }
  protocol.types.SlotComponentType = named(builtIn.data_component_type);
  retype(protocol.types.Particle, { type: named(builtIn.particle_type) });
  retype(protocol.types.command_node, { parser: named(builtIn.command_argument_type.map(parserName)) });
  retype(protocol.play.toClient.types.packet_entity_update_attributes, { key: named(builtIn.attribute) });
}

/** minecraft-data's 26.1 protocol, corrected and carried forward to `version`. */
export function schemaOf(version) {
  const protocol = structuredClone(base.protocol);
  for (const replaced of ['string', 'anonymousNbt', 'anonOptionalNbt']) delete protocol.types[replaced];
  protocol.types.bitSet = 'longBitSet';
  correct(protocol);
  markMeanings(protocol);
  for (const [since, change] of Object.entries(CHANGES)) if (version >= since) change(protocol, tablesOf(version));
  numberIds(protocol, tablesOf(version));
  return protocol;
}
