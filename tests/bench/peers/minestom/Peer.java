import java.util.concurrent.atomic.AtomicInteger;
import net.minestom.server.MinecraftServer;
import net.minestom.server.command.builder.Command;
import net.minestom.server.command.builder.arguments.ArgumentType;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Player;
import net.minestom.server.event.player.AsyncPlayerConfigurationEvent;
import net.minestom.server.event.player.PlayerDisconnectEvent;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.instance.InstanceManager;
import net.minestom.server.instance.SharedInstance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.generator.Generator;
import net.minestom.server.timer.TaskSchedule;

/** A Minestom server with a hub, and a shared instance for each match. */
public final class Peer {
  private static final Pos SPAWN = new Pos(28.5, Lane.FLOOR, 7.5);
  private static final int VIEW_DISTANCE = 3;
  private static final AtomicInteger STARTED = new AtomicInteger();

  public static void main(String[] arguments) {
    // Figures name their viewer, so none needs to look for players in the chunks round it.
    System.setProperty("minestom.entity-view-distance", "0");
    final var launcher = new Launcher(arguments, VIEW_DISTANCE);
    final Generator plain =
        unit -> unit.modifier().fillHeight(Lane.FLOOR - 4, Lane.FLOOR, Block.STONE);
    final InstanceContainer hub = launcher.world(SPAWN, plain), level = launcher.world(SPAWN, plain);

    MinecraftServer.getConnectionManager().setPlayerProvider(
        (connection, profile) -> new Player(connection, profile) {
          /** Minestom would tell every player on the server. */
          @Override
          public void refreshLatency(int latency) {}
        });

    final var events = MinecraftServer.getGlobalEventHandler();
    events.addListener(AsyncPlayerConfigurationEvent.class, event -> {
      event.setSpawningInstance(hub);
      event.getPlayer().setRespawnPoint(SPAWN);
    });
    events.addListener(PlayerDisconnectEvent.class, event -> {
      if (event.getPlayer().getInstance() instanceof SharedInstance match) Launcher.close(match);
    });
    MinecraftServer.getCommandManager().register(command(level));

    launcher.start();
  }

  private static Command command(InstanceContainer level) {
    final InstanceManager instances = MinecraftServer.getInstanceManager();
    final var etd = new Command("etd");
    etd.addSyntax((sender, _) -> {
      final var player = (Player) sender;
      // Shared instances share their chunks' viewers, who would all be sent this player's moves.
      player.setAutoViewable(false);
      player.setInstance(instances.createSharedInstance(level), SPAWN);
    }, ArgumentType.Literal("join"), ArgumentType.Word("level"));
    etd.addSyntax((sender, _) -> {
      final var player = (Player) sender;
      // The matches' beats are spread evenly, so that no tick has more than its share.
      final var first = TaskSchedule.tick(1 + STARTED.getAndIncrement() % Lane.GLIDE);
      player.scheduler().scheduleTask(new Lane(player)::beat, first, TaskSchedule.tick(Lane.GLIDE));
    }, ArgumentType.Literal("start"));
    return etd;
  }
}
