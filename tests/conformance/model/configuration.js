import { Reader } from '../../bots/support/wire/bytes.js';
import { bare } from '../../bots/support/wire/tables.js';
import { demand } from '../../bots/support/wire/violation.js';

const STEPS = ['login acknowledgement', 'brand', 'features', 'known packs', 'known packs reply', 'registries', 'tags',
  'finish', 'finish acknowledgement'];

const coreVersions = (packs) =>
  packs.filter(({ namespace, id }) => namespace === 'minecraft' && id === 'core').map(({ version }) => version);

/** The order of the configuration state, and the offer of known packs. */
export class Configuration {
  knowsCore = false;
  #client;
  #done = -1;

  constructor(client) {
    this.#client = client;
  }

  #reach(step) {
    const index = STEPS.indexOf(step);
    const repeats = step === 'registries' && index === this.#done;
    demand(repeats || index === this.#done + 1, 'configuration-order',
      () => `${step} came where ${STEPS[this.#done + 1]} was due`);
    this.#done = index;
  }

  #checkOffer(packs) {
    const offered = coreVersions(packs);
    for (const release of this.#client.tables.releases) {
      demand(offered.filter((version) => version === release).length === 1, 'known-packs',
        `minecraft:core ${release} must be offered once; offered: ${offered}`);
    }
  }

  receives = {
    any: (name) => {
      if (this.#client.state !== 'play' || this.#done === STEPS.length - 1) return;
      demand(name === 'kick_disconnect', 'configuration-order', `${name} came before finish was acknowledged`);
    },
    custom_payload: ({ channel, data }) => {
      if (bare(channel) !== 'brand') return;
      const reader = new Reader(data);
      reader.skip(reader.count());
      demand(reader.remaining === 0, 'spare-bytes', 'bytes are left after the brand');
      if (this.#client.state === 'configuration') this.#reach('brand');
    },
    feature_flags: ({ features }) => {
      this.#reach('features');
      demand(features.map(bare).includes('vanilla'), 'features', 'minecraft:vanilla is not enabled');
    },
    select_known_packs: ({ packs }) => {
      this.#reach('known packs');
      this.#checkOffer(packs);
    },
    registry_data: () => this.#reach('registries'),
    tags: () => {
      if (this.#client.state === 'configuration') this.#reach('tags');
    },
    finish_configuration: () => this.#reach('finish'),
    start_configuration: () => { this.#done = -1; },
  };

  sends = {
    login_acknowledged: () => this.#reach('login acknowledgement'),
    configuration_acknowledged: () => this.#reach('login acknowledgement'),
    select_known_packs: ({ packs }) => {
      this.#reach('known packs reply');
      this.knowsCore = coreVersions(packs).length > 0;
    },
    finish_configuration: () => this.#reach('finish acknowledgement'),
  };
}
