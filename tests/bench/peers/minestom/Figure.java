import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.Player;
import net.minestom.server.network.packet.server.SendablePacket;

/** An entity that one player sees, and that does only what it is told. */
final class Figure extends Entity {
  private final Player viewer;

  Figure(EntityType type, Player viewer) {
    // The default UUID comes from a secure generator, which is slow.
    super(type, new UUID(ThreadLocalRandom.current().nextLong(), 0));
    this.viewer = viewer;
    // Otherwise its moves go to all who see its chunk, which every match shares.
    setAutoViewable(false);
  }

  Figure show(Pos position) {
    setInstance(viewer.getInstance(), position).join();
    addViewer(viewer);
    return this;
  }

  /** No physics, no effects, no events, and no position sent each second to be safe. */
  @Override
  public void tick(long time) {}

  /** Leaves out the turn of the head, which the spawn has already. */
  @Override
  public void updateNewViewer(Player player) {
    player.sendPackets(getSpawnPacket(), getMetadataPacket());
  }

  @Override
  public void sendPacketToViewers(SendablePacket packet) {
    viewer.sendPacket(packet);
  }
}
