import java.util.Map;
import java.util.UUID;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.Metadata;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.metadata.display.ItemDisplayMeta;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.network.packet.server.play.DestroyEntitiesPacket;
import net.minestom.server.network.packet.server.play.EntityMetaDataPacket;
import net.minestom.server.network.packet.server.play.EntityPositionAndRotationPacket;
import net.minestom.server.network.packet.server.play.SpawnEntityPacket;

/** Nothing but packets: an Entity for each half second of flight would be most of the garbage. */
final class Arrow {
  private static final int MOVES = 3;
  private static final Map<Integer, Metadata.Entry<?>> LOOK = look();

  private final int id = Entity.generateId();
  private final Player viewer;
  private final Entity target;
  private Pos position;
  private int moves;

  Arrow(Player viewer, Pos muzzle, Entity target) {
    this.viewer = viewer;
    this.target = target;
    position = muzzle.withLookAt(target.getPosition());
    viewer.sendPacket(new SpawnEntityPacket(
        id, new UUID(0, id), EntityType.ITEM_DISPLAY, position, position.yaw(), 0, Vec.ZERO));
    viewer.sendPacket(new EntityMetaDataPacket(id, LOOK));
  }

  /** Moves it on by one beat, and returns whether it has landed. */
  boolean fly() {
    if (moves++ == MOVES) {
      viewer.sendPacket(new DestroyEntitiesPacket(id));
      return true;
    }
    final Pos from = position;
    position = from.add(target.getPosition().sub(from).mul(1.0 / MOVES));
    viewer.sendPacket(EntityPositionAndRotationPacket.getPacket(id, position, from, false));
    return false;
  }

  private static Map<Integer, Metadata.Entry<?>> look() {
    final var model = new Entity(EntityType.ITEM_DISPLAY);
    model.editEntityMeta(ItemDisplayMeta.class, meta -> {
      meta.setItemStack(ItemStack.of(Material.ARROW));
      meta.setLeftRotation(new float[] {0.653f, 0.271f, -0.271f, 0.653f});
      meta.setPosRotInterpolationDuration(Lane.GLIDE);
    });
    return model.getMetadataPacket().entries();
  }
}
