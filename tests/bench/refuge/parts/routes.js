// Routes over the land that a bot has been sent, as prismarine-physics sprints them. A route is a list of moves, one
// for each tick. A cheap client can repeat it in any world of the same seed, and the server's checks accept it.
import minecraftData from 'minecraft-data';
import blockLoader from 'prismarine-block';
import { Physics } from 'prismarine-physics';
import { Vec3 } from 'vec3';

const VERSION = '26.1';
const registry = minecraftData(VERSION);
const Block = blockLoader(VERSION);

const HEADINGS = [0, 45, 90, 135, 180, 225, 270, 315];
const STRIDE_TICKS = 5;
const TICKS_A_BLOCK = 7;
const SAFE_FALL = 2.5;
const MOST_STRIDES = 20_000;

export const apart = (a, b) => Math.hypot(a.x - b.x, a.z - b.z);

function worldOf(bot) {
  const known = new Map();
  return {
    getBlock(point) {
      const position = point.floored();
      const state = bot.model.level.stateAt(position) ?? registry.blocksByName.barrier.defaultState;
      if (!known.has(state)) known.set(state, Block.fromStateId(state, 0));
      const { type, name, shapes, boundingBox, metadata, isWaterlogged } = known.get(state);
      return { type, name, shapes, boundingBox, metadata, isWaterlogged, position,
        getProperties: () => known.get(state).getProperties() };
    },
  };
}

export class Scout {
  #world;
  #physics;

  constructor(bot) {
    this.#world = worldOf(bot);
    this.#physics = Physics(registry, this.#world);
  }

  /** Returns the moves from `start` to each of `goals` in turn. A goal is `{ x, z, radius }`, and perhaps a `y`. */
  route({ x, y, z }, goals) {
    let stride = { ticks: 0, moves: [], body: {
      pos: new Vec3(x, y, z), vel: new Vec3(0, -0.08, 0), onGround: true, jumpTicks: 0, pitch: 0, attributes: {},
      jumpBoost: 0, levitation: 0, slowFalling: 0, depthStrider: 0, dolphinsGrace: 0,
    } };
    for (const goal of goals) stride = this.#search(stride, goal);
    const strides = [];
    for (; stride; stride = stride.previous) strides.unshift(stride.moves);
    return strides.flat();
  }

  /** This is A*, with a distance that counts for more than it is, which finds a fair route much sooner. */
  #search(first, goal) {
    const costOf = ({ ticks, body }) => ticks + TICKS_A_BLOCK * apart(body.pos, goal);
    const open = [first];
    const seen = new Set();
    while (open.length > 0 && seen.size < MOST_STRIDES) {
      const stride = open.sort((a, b) => b.cost - a.cost).pop();
      const { pos } = stride.body;
      if (apart(pos, goal) <= goal.radius && pos.y === (goal.y ?? pos.y)) return stride;
      for (const next of HEADINGS.map((yaw) => this.#stride(stride, yaw)).filter(Boolean)) {
        const cell = `${next.body.pos.floored()}`;
        if (!seen.has(cell)) open.push({ ...next, cost: costOf(next) });
        seen.add(cell);
      }
    }
    throw new Error(`no route leads to ${goal.x}, ${goal.z}`);
  }

  /** Sprints, jumps at what is in the way, and ends on the ground. Returns null for a way that could do harm. */
  #stride(previous, yaw) {
    const body = { ...previous.body, pos: previous.body.pos.clone(), vel: previous.body.vel.clone() };
    body.yaw = Math.PI - (yaw * Math.PI) / 180;
    const moves = [];
    for (let top = body.pos.y; moves.length < STRIDE_TICKS || !body.onGround;) {
      body.control = { forward: true, back: false, left: false, right: false, sneak: false, sprint: true,
        jump: moves.length === 0 && Boolean(body.isCollidedHorizontally) };
      this.#physics.simulatePlayer(body, this.#world);
      top = Math.max(top, body.pos.y);
      const isInPlant = /berry|cactus|web|vine|ladder|snow/.test(this.#world.getBlock(body.pos).name);
      if (body.isInWater || body.isInLava || isInPlant || top - body.pos.y > SAFE_FALL) return null;
      moves.push({ ...body.pos, yaw, pitch: 0, flags: { onGround: body.onGround } });
    }
    return { body, moves, previous, ticks: previous.ticks + moves.length };
  }
}
