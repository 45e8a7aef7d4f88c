import { demand } from '../../bots/support/wire/violation.js';

export const GAME_MODES = ['survival', 'creative', 'adventure', 'spectator'];

export function checkFinite(packet, ...keys) {
  for (const key of keys) demand(Number.isFinite(packet[key]), 'not-finite', () => `${key} is ${packet[key]}`);
}

/** Applies a teleport, each of whose values may be relative, to a thing with a position, yaw and pitch. */
export function teleport(thing, packet) {
  checkFinite(packet, 'x', 'y', 'z', 'yaw', 'pitch');
  const next = (key, from) => packet[key] + (packet.flags?.[key] ? from[key] : 0);
  const { position } = thing;
  thing.position = { x: next('x', position), y: next('y', position), z: next('z', position) };
  thing.yaw = next('yaw', thing);
  thing.pitch = next('pitch', thing);
}

/** The client's own player, which it builds anew on every respawn packet. */
export class Player {
  position = { x: 0, y: 0, z: 0 };
  yaw = 0;
  pitch = 0;
  health = 20;
  gameMode = null;
  abilities = {};
  keys = {};

  #setGameMode(mode) {
    demand(GAME_MODES.includes(mode), 'enum', 'an unknown game mode');
    const free = mode === 'creative' || mode === 'spectator';
    const flying = mode === 'spectator' || (free && Boolean(this.abilities.flying));
    this.gameMode = mode;
    this.abilities = { invulnerable: free, flying, mayFly: free, instantBuild: mode === 'creative' };
  }

  #spawn({ worldState }) {
    this.health = 20;
    this.keys = {};
    this.abilities = {};
    this.#setGameMode(worldState.gamemode);
  }

  receives = {
    login: (packet) => this.#spawn(packet),
    respawn: (packet) => this.#spawn(packet),
    position: (packet) => teleport(this, packet),
    update_health: ({ health }) => { this.health = health; },
    game_state_change: ({ reason, gameMode }) => {
      if (reason === 'change_game_mode') this.#setGameMode(GAME_MODES[gameMode]);
    },
    abilities: ({ flags }) => {
      const has = (bit) => (flags & bit) !== 0;
      this.abilities = { invulnerable: has(1), flying: has(2), mayFly: has(4), instantBuild: has(8) };
    },
  };
}
