import { gameData } from '../assets/game-data.ts';
import { TEXT_COLORS } from '../draw/color.ts';
import { boxOf } from '../draw/entity-size.ts';
import type { Entity, Text } from '../frame.ts';
import { type Bot, type BotEntity, textFrom, textOf } from './harness.ts';
import { type History, now } from './history.ts';
import type { Motion } from './motion.ts';

const HURT_TICKS = 10;

function nameOf(bot: Bot, { type, uuid, metadata }: BotEntity): Text | null {
  const player = type === 'player' ? bot.tabList.find((listed) => listed.uuid === uuid)?.name : undefined;
  const own = player ? textFrom(player) : metadata.custom_name;
  const team = [...bot.teams.values()].find(({ members }) => members.has(player ?? uuid));
  if (!own || !team) return own ?? null;
  if (team.nameTagVisibility === 'never') return null;
  const color = Object.keys(TEXT_COLORS)[team.formatting ?? -1];
  const spans = [textOf(team.prefix), own, textOf(team.suffix)].flatMap((part) => part?.spans ?? []);
  return { text: spans.map(({ text }) => text).join(''), spans: spans.map((span) => ({ color, ...span })) };
}

export function readEntity(bot: Bot, history: History, motion: Motion, entity: BotEntity): Entity {
  const { id, type, yaw, pitch, headYaw, equipment, attributes } = entity;
  const since = (times: Map<number, number>) => now() - (times.get(id) ?? -Infinity);
  const { width, height } = gameData.entitiesByName[type];
  const { painting_variant: variant, item } = entity.metadata;
  return {
    id,
    type,
    yaw,
    pitch,
    headYaw,
    equipment,
    width,
    height,
    ...motion.of(entity),
    living: bot.model.entities.held.get(id)!.living,
    scale: attributes.scale ?? 1,
    name: nameOf(bot, entity),
    glow: bot.glowOf(entity),
    hurt: since(history.hurtAt) < HURT_TICKS,
    deadFor: history.diedAt.has(id) ? since(history.diedAt) : null,
    painting: bot.model.registries.synced.get('painting_variant')?.[variant?.variantId ?? -1]?.name,
    map: bot.model.maps.held.get(item?.components.map_id as number)?.pixels,
  };
}

export function readEntities(bot: Bot, history: History, motion: Motion): Entity[] {
  const entities = new Map(bot.entities().map((entity) => [entity.id, readEntity(bot, history, motion, entity)]));
  for (const { id, passengers } of bot.entities()) {
    const vehicle = entities.get(id)!;
    for (const rider of passengers.flatMap((passenger) => entities.get(passenger) ?? [])) {
      rider.position = { ...vehicle.position, y: vehicle.position.y + boxOf(vehicle).height };
    }
  }
  return [...entities.values()];
}
