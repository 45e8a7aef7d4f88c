import { demand } from '../../bots/support/wire/violation.js';
import { GAME_MODES } from './player.js';

const FIELDS = {
  update_game_mode: 'gamemode', update_listed: 'listed', update_latency: 'latency', update_display_name: 'displayName',
  update_list_order: 'listPriority',
};

export class TabList {
  players = new Map();
  header = null;
  footer = null;

  #apply(action, entry) {
    const { uuid } = entry;
    if (action.add_player && !this.players.has(uuid)) {
      demand(entry.player.properties.length <= 16, 'profile', 'a profile has over 16 properties');
      this.players.set(uuid, { uuid, ...entry.player, gamemode: 0, listed: false, latency: 0 });
    }
    const player = this.players.get(uuid);
    demand(player, 'player-not-held', `no player ${uuid} was added`);
    for (const [flag, field] of Object.entries(FIELDS)) if (action[flag]) player[field] = entry[field];
    demand(player.gamemode in GAME_MODES, 'enum', `game mode ${player.gamemode}`);
  }

  receives = {
    login: () => this.players.clear(),
    player_info: ({ action, data }) => data.forEach((entry) => this.#apply(action, entry)),
    player_remove: ({ players }) => players.forEach((uuid) => this.players.delete(uuid)),
    playerlist_header: ({ header, footer }) => Object.assign(this, { header, footer }),
  };
}
