import { demand } from '../../bots/support/wire/violation.js';

const [CREATE, REMOVE, CHANGE] = [0, 1, 2];
const DISPLAY_SLOTS = 19;

const checkNumberFormat = ({ number_format: format = 0 }) => demand(format in [0, 1, 2], 'enum', `format ${format}`);

/** Objectives and teams. They outlive a respawn packet. */
export class Scoreboard {
  objectives = new Map();
  /** Display slot to objective. */
  displayed = new Map();
  teams = new Map();
  #client;

  constructor(client) {
    this.#client = client;
  }

  #objective(name) {
    demand(this.objectives.has(name), 'objective-not-held', `the client holds no objective "${name}"`);
    return this.objectives.get(name);
  }

  #setObjective(packet) {
    const { name, action, displayText: title, type = 0 } = packet;
    demand([CREATE, REMOVE, CHANGE].includes(action) && type in [0, 1], 'enum', `action ${action}, type ${type}`);
    checkNumberFormat(packet);
    if (action === CREATE) {
      demand(!this.objectives.has(name), 'objective-duplicate', `objective "${name}" is created twice`);
      this.objectives.set(name, { title, scores: new Map() });
      return;
    }
    const objective = this.#objective(name);
    objective.title = title;
    if (action !== REMOVE) return;
    this.objectives.delete(name);
    for (const [slot, shown] of this.displayed) if (shown === objective) this.displayed.delete(slot);
  }

  #setTeam({ team: name, mode, players = [], ...settings }) {
    if (mode === 'add' && !this.teams.has(name)) this.teams.set(name, { members: new Set() });
    const team = this.teams.get(name);
    demand(team, 'team-not-held', `the client holds no team "${name}"`);
    if (mode === 'remove') this.teams.delete(name);
    if (mode === 'add' || mode === 'change') {
      const { formatting = 0 } = settings;
      demand(formatting >= 0 && formatting < (this.#client.version >= 776 ? 16 : 22), 'enum', `colour ${formatting}`);
      Object.assign(team, settings);
    }
    for (const member of players) {
      if (mode === 'leave') {
        demand(team.members.delete(member), 'team-member', `${member} is not on the team "${name}"`);
        continue;
      }
      for (const { members } of this.teams.values()) members.delete(member);
      team.members.add(member);
    }
  }

  receives = {
    login: () => [this.objectives, this.displayed, this.teams].forEach((held) => held.clear()),
    scoreboard_objective: (packet) => this.#setObjective(packet),
    scoreboard_display_objective: ({ position, name }) => {
      demand(position >= 0 && position < DISPLAY_SLOTS, 'enum', `display slot ${position}`);
      if (name === '') this.displayed.delete(position);
      else this.displayed.set(position, this.#objective(name));
    },
    scoreboard_score: (packet) => {
      checkNumberFormat(packet);
      const { itemName: owner, scoreName, value, display_name: displayName } = packet;
      this.#objective(scoreName).scores.set(owner, { owner, value, displayName });
    },
    reset_score: ({ entity_name: owner, objective_name: name }) => {
      const objectives = name === undefined ? this.objectives.values() : [this.#objective(name)];
      for (const { scores } of objectives) scores.delete(owner);
    },
    teams: (packet) => this.#setTeam(packet),
  };
}
