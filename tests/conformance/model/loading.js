import { demand } from '../../bots/support/wire/violation.js';

const PATIENCE_MS = 30_000;
/** What a client can handle before it has a level and a player. */
const BEFORE_LOGIN = ['login', 'keep_alive', 'ping', 'ping_response', 'kick_disconnect', 'custom_payload',
  'add_resource_pack', 'remove_resource_pack', 'bundle_delimiter'];

/** The "Loading terrain" screen, which opens with each login and respawn packet. */
export class Loading {
  #client;
  #screen = null;

  constructor(client) {
    this.#client = client;
  }

  get over() {
    const screen = this.#screen;
    if (screen?.positioned && screen.waitsForChunks) screen.closed ||= this.#playerCanSee();
    return screen?.closed ?? false;
  }

  checkPatience() {
    if (!this.#screen || this.over) return;
    demand(this.#client.now() - this.#screen.since < PATIENCE_MS, 'loading-stuck', 'still loading terrain after 30 s');
  }

  #playerCanSee() {
    const { player, level } = this.#client;
    return player.gameMode === 'spectator' || player.health <= 0 || !level.spans(player.position.y)
      || level.holds(player.position);
  }

  #open() {
    this.#screen = { since: this.#client.now(), positioned: false, waitsForChunks: false, centred: false };
  }

  receives = {
    any: (name) => {
      if (this.#screen || this.#client.state !== 'play') return;
      demand(BEFORE_LOGIN.includes(name), 'loading-order', `${name} came before the login packet`);
    },
    login: () => {
      demand(!this.#screen, 'loading-order', 'a second login packet');
      this.#open();
    },
    respawn: () => this.#open(),
    start_configuration: () => { this.#screen = null; },
    position: () => { this.#screen.positioned = true; },
    game_state_change: ({ reason }) => {
      if (reason !== 'level_chunks_load_start') return;
      demand(this.#screen.positioned, 'loading-order', 'game event 13 came before the position');
      this.#screen.waitsForChunks = true;
    },
    update_view_position: () => { this.#screen.centred = true; },
    map_chunk: () => {
      demand(this.#screen.waitsForChunks, 'loading-order', 'a chunk came before game event 13');
      demand(this.#screen.centred, 'loading-order', 'a chunk came before the chunk cache centre');
    },
  };
}
