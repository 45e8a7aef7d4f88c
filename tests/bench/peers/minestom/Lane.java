import static net.minestom.server.entity.EntityType.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import net.kyori.adventure.sound.Sound;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.format.NamedTextColor;
import net.minestom.server.component.DataComponents;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.EquipmentSlot;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.metadata.display.TextDisplayMeta;
import net.minestom.server.entity.metadata.other.ArmorStandMeta;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.network.packet.server.play.EntityEquipmentPacket;
import net.minestom.server.network.packet.server.play.HitAnimationPacket;
import net.minestom.server.network.packet.server.play.ParticlePacket;
import net.minestom.server.particle.Particle;
import net.minestom.server.scoreboard.Sidebar;
import net.minestom.server.sound.SoundEvent;

/**
 * What a player sees of the scenario in tests/bench/load/lane.hpp, with no rules behind it. The
 * rates are those that the load generator counts on Rampart, and the results show both.
 */
final class Lane {
  static final int FLOOR = 65, GLIDE = 3;

  private static final List<EntityType> SUPPORTS = List.of(
      SHEEP, ENDERMAN, PIGLIN_BRUTE, BLAZE, POLAR_BEAR, PHANTOM, VILLAGER, SHEEP,
      POLAR_BEAR, ENDERMAN, CREEPER, BLAZE, SHEEP, GUARDIAN, PIGLIN_BRUTE);
  private static final double START = 1.5, END = 55.5, MIDDLE = 7.5;
  private static final int ENEMIES = 63, SPAWN_INTERVAL = 7;
  private static final double STEP = (END - START) / (ENEMIES * SPAWN_INTERVAL);
  private static final int TURN_INTERVAL = 60, BASIC_LABEL_LINES = 7;
  private static final double FLASHES_PER_TICK = 1.5;
  private static final int NAMES_PER_GLIDE = 2, SOUND_INTERVAL = 4, BLAST_INTERVAL = 10;
  private static final int MARK_INTERVAL = 5, SIDEBAR_INTERVAL = 5, BEAM_PIECES = 6;

  private record Tower(Figure body, boolean beams, int interval, int phase) {}

  private record Enemy(Figure body, Figure bar, int born) {}

  private final Player player;
  private final SplittableRandom random = new SplittableRandom();
  private final List<Tower> towers = new ArrayList<>();
  private final List<Enemy> enemies = new ArrayList<>();
  private final List<Arrow> arrows = new ArrayList<>();
  private final Sidebar sidebar = new Sidebar(Component.text("Lane"));
  private int now;
  private double flashesDue;

  Lane(Player player) {
    this.player = player;
    sidebar.createLine(new Sidebar.ScoreboardLine("left", Component.empty(), 0));
    sidebar.addViewer(player);
    for (int place = 0; place < SUPPORTS.size(); place++) {
      for (final int side : new int[] {-1, 1}) build(place, side);
    }
    for (int older = ENEMIES - 1; older >= 0; older--) spawnEnemy(-older * SPAWN_INTERVAL);
  }

  /** Runs the ticks of one beat in a row, as Rampart does, so that they leave in one write. */
  void beat() {
    for (int tick = 0; tick < GLIDE; tick++) tick();
  }

  private void tick() {
    now++;
    if (now % SPAWN_INTERVAL == 0) {
      final Enemy leaked = enemies.removeFirst();
      leaked.body.remove();
      leaked.bar.remove();
      spawnEnemy(now);
    }
    if (now % GLIDE == 0) {
      for (final Enemy enemy : enemies) {
        enemy.body.refreshPosition(positionOf(enemy.born));
        if ((now / GLIDE + enemy.born) % 2 == 0) enemy.bar.refreshPosition(barOf(enemy.born));
      }
      for (int name = 0; name < NAMES_PER_GLIDE; name++) showHealth(anyEnemy());
      arrows.removeIf(Arrow::fly);
    }
    for (final Tower tower : towers) {
      if ((now + tower.phase) % tower.interval == 0) shoot(tower);
      if ((now + tower.phase) % TURN_INTERVAL == 0) tower.body.setView(random.nextInt(180), 0);
    }
    showHits();
    if (now % SIDEBAR_INTERVAL == 0) sidebar.updateLineContent("left", Component.text(now));
  }

  private void build(int place, int side) {
    final var floor = new Pos(3 * (place + 2.5), FLOOR, MIDDLE + 3 * side);
    final Figure body = showTower(SKELETON, floor, BASIC_LABEL_LINES);
    player.sendPacket(new EntityEquipmentPacket(
        body.getEntityId(), Map.of(EquipmentSlot.MAIN_HAND, ItemStack.of(Material.BOW))));
    showTower(SUPPORTS.get(place), floor.add(0, 0, 3 * side), 1);

    final var near = SUPPORTS.subList(Math.max(place - 1, 0), Math.min(place + 2, SUPPORTS.size()));
    final boolean beams = near.contains(GUARDIAN), sugared = near.contains(SHEEP);
    final int interval = beams ? 3 * GLIDE : (sugared ? 36 : 40);
    towers.add(new Tower(body, beams, interval, random.nextInt(interval)));
  }

  private Figure showTower(EntityType type, Pos floor, int labelLines) {
    for (int line = 0; line < labelLines; line++) {
      final var stand = new Figure(ARMOR_STAND, player);
      stand.editEntityMeta(ArmorStandMeta.class, meta -> {
        meta.setInvisible(true);
        meta.setMarker(true);
        meta.setCustomNameVisible(true);
      });
      stand.set(DataComponents.CUSTOM_NAME, Component.text("Attack Speed: " + line + "s"));
      stand.show(floor.add(0, 2.6 + 0.27 * line, 0));
    }
    final var body = new Figure(type, player);
    body.setSilent(true);
    return body.show(floor);
  }

  private Pos positionOf(int born) {
    return new Pos(START + STEP * (now - born), FLOOR, MIDDLE, -90, 0);
  }

  private Pos barOf(int born) {
    return positionOf(born).add(0, 2.45, 0);
  }

  private void spawnEnemy(int born) {
    final var body = new Figure(ZOMBIE, player);
    body.setSilent(true);
    body.setCustomNameVisible(true);
    showHealth(body);
    final var bar = new Figure(TEXT_DISPLAY, player);
    bar.editEntityMeta(TextDisplayMeta.class,
        meta -> meta.setText(Component.text("\u2588".repeat(10), NamedTextColor.GREEN)));
    enemies.add(new Enemy(body.show(positionOf(born)), bar.show(barOf(born)), born));
  }

  private Figure anyEnemy() {
    return enemies.get(random.nextInt(ENEMIES)).body;
  }

  private void showHealth(Figure enemy) {
    enemy.set(DataComponents.CUSTOM_NAME, Component.textOfChildren(
        Component.text(random.nextInt(100, 1000) + "\u2764 ", NamedTextColor.RED),
        Component.text("Unattuned", NamedTextColor.GRAY)));
  }

  private void shoot(Tower tower) {
    final Pos muzzle = tower.body.getPosition().add(0, 1.5, 0);
    // An enemy a little past the tower, as one that aims at the leader would pick.
    final int behindLeader = (int) ((END - muzzle.x()) / STEP / SPAWN_INTERVAL);
    final Figure target = enemies.get(Math.max(0, behindLeader - random.nextInt(8))).body;
    if (tower.beams) {
      final var dust = Particle.DUST.withProperties(NamedTextColor.RED, 1.5f);
      final Vec step = target.getPosition().sub(muzzle).asVec().div(BEAM_PIECES);
      for (int piece = 0; piece < BEAM_PIECES; piece++) {
        player.sendPacket(new ParticlePacket(dust, muzzle.add(step.mul(piece + 0.5)), step, 0, 8));
      }
    } else {
      arrows.add(new Arrow(player, muzzle, target));
    }
  }

  private void showHits() {
    for (flashesDue += FLASHES_PER_TICK; flashesDue >= 1; flashesDue--) {
      player.sendPacket(new HitAnimationPacket(anyEnemy().getEntityId(), 0));
    }
    if (now % BLAST_INTERVAL == 0) sprinkle(Particle.EXPLOSION);
    if (now % MARK_INTERVAL == 0) sprinkle(Particle.CRIT);
    if (now % SOUND_INTERVAL == 0) {
      final var groan = Sound.sound(SoundEvent.ENTITY_ZOMBIE_HURT, Sound.Source.HOSTILE, 1, 1);
      player.playSound(groan, anyEnemy().getPosition());
    }
  }

  private void sprinkle(Particle particle) {
    player.sendPacket(new ParticlePacket(particle, anyEnemy().getPosition(), Vec.ONE, 0, 2));
  }
}
