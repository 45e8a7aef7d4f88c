import { demand } from '../../bots/support/wire/violation.js';
import { isWebUrl } from './text.js';

const ACCEPTED = 3;
const DOWNLOADED = 4;

export class Packs {
  #unanswered = new Set();

  receives = {
    add_resource_pack: ({ uuid, url, hash }) => {
      demand(isWebUrl(url), 'pack-url', `${url} is not an http(s) URL`);
      // No hash at all is how a server says that it has none.
      demand(/^([0-9a-f]{40})?$/i.test(hash), 'pack-hash', `"${hash}" is not a SHA-1, which turns checking off`);
      this.#unanswered.add(uuid);
    },
    finish_configuration: () =>
      demand(this.#unanswered.size === 0, 'pack-pending', 'play begins before a pack has its final status'),
  };

  sends = {
    resource_pack_receive: ({ uuid, result }) => {
      if (result !== ACCEPTED && result !== DOWNLOADED) this.#unanswered.delete(uuid);
    },
  };
}
