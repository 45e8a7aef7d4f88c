import static net.minestom.server.network.ConnectionState.*;

import java.util.*;
import net.kyori.adventure.key.Key;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.resource.ResourcePackStatus;
import net.kyori.adventure.text.Component;
import net.minestom.server.MinecraftServer;
import net.minestom.server.component.DataComponents;
import net.minestom.server.coordinate.*;
import net.minestom.server.crypto.*;
import net.minestom.server.entity.*;
import net.minestom.server.instance.block.BlockFace;
import net.minestom.server.item.*;
import net.minestom.server.item.component.CustomData;
import net.minestom.server.message.ChatMessageType;
import net.minestom.server.network.*;
import net.minestom.server.network.packet.*;
import net.minestom.server.network.packet.client.ClientPacket;
import net.minestom.server.network.packet.client.common.*;
import net.minestom.server.network.packet.client.configuration.*;
import net.minestom.server.network.packet.client.handshake.*;
import net.minestom.server.network.packet.client.login.*;
import net.minestom.server.network.packet.client.play.*;
import net.minestom.server.network.packet.client.status.*;
import net.minestom.server.network.packet.server.configuration.SelectKnownPacksPacket;
import net.minestom.server.network.player.ClientSettings;

/** Prints each packet that Rampart accepts as Minestom encodes it, for serverbound.cpp to read. */
class ClientPackets {
  static final UUID ID = UUID.fromString("00112233-4455-6677-8899-aabbccddeeff");

  public static void main(String[] arguments) {
    MinecraftServer.init();
    beforePlay();
    common(CONFIGURATION);
    common(PLAY);
    movement();
    clicks();
    chat();
    inventory();
    System.exit(0);
  }

  @SuppressWarnings("unchecked")
  static void print(String label, ConnectionState state, ClientPacket packet) {
    var registry =
        (PacketRegistry<ClientPacket>) PacketVanilla.CLIENT_PACKET_PARSER.stateRegistry(state);
    var info = registry.packetInfo(packet);
    byte[] bytes = NetworkBuffer.makeArray(out -> {
      out.write(NetworkBuffer.VAR_INT, info.id());
      out.write(info.serializer(), packet);
    }, MinecraftServer.process());
    System.out.println(label + " " + HexFormat.of().formatHex(bytes));
  }

  static void play(String label, ClientPacket packet) {
    print(label, PLAY, packet);
  }

  static void beforePlay() {
    print("handshake", HANDSHAKE,
        new ClientHandshakePacket(775, "localhost", 54321, ClientHandshakePacket.Intent.LOGIN));
    print("status", STATUS, new StatusRequestPacket());
    print("status-ping", STATUS, new ClientPingRequestPacket(-5));
    print("hello", LOGIN, new ClientLoginStartPacket("Alice", ID));
    print("key", LOGIN, new ClientEncryptionResponsePacket(new byte[] {1, 2}, new byte[] {3}));
    print("answer", LOGIN, new ClientLoginPluginResponsePacket(300, new byte[] {1, 2}));
    print("no-answer", LOGIN, new ClientLoginPluginResponsePacket(300, null));
    print("acknowledged", LOGIN, new ClientLoginAcknowledgedPacket());
    var core = new SelectKnownPacksPacket.Entry("minecraft", "core", "26.2");
    print("known-packs", CONFIGURATION, new ClientSelectKnownPacksPacket(List.of(core)));
    print("finished", CONFIGURATION, new ClientFinishConfigurationPacket());
  }

  static void common(ConnectionState state) {
    String prefix = state.name().toLowerCase(Locale.ROOT);
    print(prefix + "-information", state, new ClientSettingsPacket(new ClientSettings(
        Locale.of("pt", "BR"), (byte) 12, ChatMessageType.SYSTEM, false, (byte) 0x41, MainHand.LEFT,
        false, true, ClientSettings.ParticleSetting.MINIMAL)));
    print(prefix + "-keep-alive", state, new ClientKeepAlivePacket(1L << 40));
    print(prefix + "-pack", state,
        new ClientResourcePackStatusPacket(ID, ResourcePackStatus.DOWNLOADED));
  }

  static void movement() {
    var place = new Pos(1.5, 2, -3, 90, -45);
    play("teleport", new ClientTeleportConfirmPacket(300));
    play("ground", new ClientPlayerPositionStatusPacket(true, false));
    play("position", new ClientPlayerPositionPacket(place, false, true));
    play("rotation", new ClientPlayerRotationPacket(90, -45, true, true));
    play("both", new ClientPlayerPositionAndRotationPacket(place, false, false));
    play("vehicle", new ClientVehicleMovePacket(place, true));
    play("tick-end", new ClientTickEndPacket());
    play("loaded", new ClientPlayerLoadedPacket());
    for (var action : ClientStatusPacket.Action.values()) {
      play(action.name(), new ClientStatusPacket(action));
    }
    play("payload", new ClientPluginMessagePacket("a:b", new byte[] {1, 2}));
    play("cookie", new ClientCookieResponsePacket("a:b", new byte[] {1, 2}));
    play("no-cookie", new ClientCookieResponsePacket("a:b", null));
    play("pong", new ClientPongPacket(-300));
    play("keys", new ClientInputPacket(true, false, true, false, false, true, false));
    play("other-keys", new ClientInputPacket(true, true, false, false, true, false, false));
    play("sprint",
        new ClientEntityActionPacket(300, ClientEntityActionPacket.Action.STOP_SPRINTING, 0));
    play("glide",
        new ClientEntityActionPacket(1, ClientEntityActionPacket.Action.START_FLYING_ELYTRA, 0));
    play("fly", new ClientPlayerAbilitiesPacket((byte) 2));
    play("switch_mode", new ClientChangeGameModePacket(GameMode.SPECTATOR));
  }

  static void clicks() {
    var block = new Vec(-1, -64, 70000);
    play("use", new ClientUseItemPacket(PlayerHand.OFF, 300, 90, -45));
    play("use-on", new ClientPlayerBlockPlacementPacket(
        PlayerHand.OFF, block, BlockFace.WEST, 0.25f, 0.5f, 1, true, false, 300));
    play("interact", new ClientInteractEntityPacket(300, PlayerHand.OFF, new Vec(5, 0, -5), true));
    play("attack", new ClientAttackPacket(300));
    play("swing", new ClientAnimationPacket(PlayerHand.OFF));
    for (var status : ClientPlayerActionPacket.Status.values()) {
      play(status.name(), new ClientPlayerActionPacket(status, block, BlockFace.NORTH, 300));
    }
  }

  static void chat() {
    var signature = new MessageSignature(new byte[256]);
    var seen = BitSet.valueOf(new long[] {1 << 19});
    play("chat", new ClientChatMessagePacket("hi 😀", 1, 2, null, 300, seen, (byte) 3));
    play("signed-chat", new ClientChatMessagePacket("hi", 1, 2, signature, 0, seen, (byte) 3));
    play("command", new ClientCommandChatPacket("etd go"));
    var signatures = new ArgumentSignatures(List.of(new ArgumentSignatures.Entry("b", signature)));
    play("signed-command", new ClientSignedCommandChatPacket(
        "msg a b", 1, 2, signatures, new LastSeenMessages.Update(300, seen), (byte) 3));
    play("suggest", new ClientTabCompletePacket(300, "/etd j"));
    play("ping", new ClientPingRequestPacket(-5));
  }

  @SuppressWarnings({"deprecation", "removal"})
  static void inventory() {
    var tag = CompoundBinaryTag.builder().putString("rampart", "tower 😀").build();
    var bow = ItemStack.of(Material.BOW, 2)
        .with(DataComponents.CUSTOM_NAME, Component.text("Bow"))
        .with(DataComponents.CUSTOM_DATA, new CustomData(tag))
        .without(DataComponents.MAX_DAMAGE);
    var hash = ItemStack.Hash.of(bow);
    play("select", new ClientHeldItemChangePacket((short) 8));
    play("click", new ClientClickWindowPacket(2, 300, (short) -999, (byte) 1,
        ClientClickWindowPacket.ClickType.QUICK_CRAFT,
        Map.of((short) 4, hash), ItemStack.Hash.AIR));
    play("dialog", new ClientCustomClickActionPacket(Key.key("a:b/c"), CompoundBinaryTag.builder()
        .putString("text", "😀").putFloat("size", 2.5f).putBoolean("open", true).build()));
    play("close", new ClientCloseWindowPacket(2));
    play("creative", new ClientCreativeInventoryActionPacket((short) 36, bow));
    play("creative-empty", new ClientCreativeInventoryActionPacket((short) -1, ItemStack.AIR));
  }
}
