import java.net.InetSocketAddress;
import java.util.UUID;
import net.kyori.adventure.key.Key;
import net.minestom.server.Auth;
import net.minestom.server.MinecraftServer;
import net.minestom.server.command.builder.Command;
import net.minestom.server.command.builder.arguments.ArgumentType;
import net.minestom.server.coordinate.ChunkRange;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Player;
import net.minestom.server.event.player.AsyncPlayerConfigurationEvent;
import net.minestom.server.event.player.PlayerDisconnectEvent;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.instance.InstanceManager;
import net.minestom.server.instance.LightingChunk;
import net.minestom.server.instance.SharedInstance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.timer.TaskSchedule;
import net.minestom.server.world.DimensionType;

/** A Minestom server with a hub, and a shared instance for each match. Arguments: port, online. */
public final class Peer {
  private static final Pos SPAWN = new Pos(28.5, Lane.FLOOR, 7.5);
  private static final int VIEW_DISTANCE = 3;

  public static void main(String[] arguments) {
    // Each packet of a match has one reader, so there is nothing to gain from keeping its bytes.
    System.setProperty("minestom.grouped-packet", "false");
    // Figures name their viewer, so none needs to look for players in the chunks round it.
    System.setProperty("minestom.entity-view-distance", "0");
    // By default each writer polls, which makes a tick up to 25 ms late.
    System.setProperty("minestom.new-socket-write-lock", "true");
    // An overload is then measured, rather than ended by throwing players out.
    System.setProperty("minestom.keep-alive-kick", "120000");
    System.setProperty("minestom.chunk-view-distance", String.valueOf(VIEW_DISTANCE));
    final boolean online = Boolean.parseBoolean(arguments[1]);
    final var server = MinecraftServer.init(online ? new Auth.Online() : new Auth.Offline());
    final InstanceContainer hub = plain("hub"), level = plain("level");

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
      if (event.getPlayer().getInstance() instanceof SharedInstance match) close(match);
    });
    MinecraftServer.getCommandManager().register(command(level));

    server.start(new InetSocketAddress("127.0.0.1", Integer.parseInt(arguments[0])));
    System.out.println("Listening on 127.0.0.1:" + MinecraftServer.getServer().getPort());
    System.out.println("Done (Minestom)");
  }

  private static InstanceContainer plain(String name) {
    final var world =
        new InstanceContainer(UUID.randomUUID(), DimensionType.OVERWORLD, Key.key("bench", name));
    MinecraftServer.getInstanceManager().registerInstance(world);
    world.setChunkSupplier(LightingChunk::new);
    world.setGenerator(unit -> unit.modifier().fillHeight(Lane.FLOOR - 4, Lane.FLOOR, Block.STONE));
    ChunkRange.chunksInRange(SPAWN, VIEW_DISTANCE, (x, z) -> world.loadChunk(x, z).join());
    return world;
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
      final var everyTick = TaskSchedule.nextTick();
      player.scheduler().scheduleTask(new Lane(player)::tick, everyTick, everyTick);
    }, ArgumentType.Literal("start"));
    return etd;
  }

  private static void close(Instance match) {
    MinecraftServer.getSchedulerManager().scheduleNextTick(() -> {
      for (final var entity : match.getEntities()) entity.remove();
      MinecraftServer.getInstanceManager().unregisterInstance(match);
    });
  }
}
