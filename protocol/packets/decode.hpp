#pragma once

#include <tuple>
#include <variant>

#include "protocol/codec/error.hpp"
#include "protocol/packets/configuration.hpp"
#include "protocol/packets/login.hpp"
#include "protocol/packets/play/chat.hpp"
#include "protocol/packets/play/dialog.hpp"
#include "protocol/packets/play/input.hpp"
#include "protocol/packets/play/inventory.hpp"
#include "protocol/packets/proxy.hpp"
#include "protocol/packets/status.hpp"

namespace rampart::protocol {

/// Stands for a vanilla packet that the server has no use for. Its fields are not read.
struct Ignored {
  Serverbound packet;
};

using HandshakePacket = std::variant<Ignored, Handshake>;
using StatusPacket = std::variant<Ignored, StatusRequest, PingRequest>;
using LoginPacket =
    std::variant<Ignored, LoginHello, EncryptionResponse, LoginAnswer, LoginAcknowledged>;
using ConfigurationPacket = std::variant<Ignored, ClientInformation, KnownPacks, KeepAliveReply,
                                         PackResponse, ConfigurationFinished>;
using PlayPacket =
    std::variant<Ignored, AcceptTeleport, MovePlayer, TickEnd, PlayerLoaded, PlayerInput,
                 PlayerCommand, SetFlying, ChangeGameMode, KeepAliveReply, Chat, ChatCommand,
                 SuggestionRequest, ClientInformation, SelectSlot, ContainerClick, ContainerClosed,
                 CreativeSlot, CustomClick, UseItem, UseItemOn, Interact, Attack, Swing,
                 PlayerAction, PackResponse, PingRequest, Pong, ClientCommand, MoveVehicle,
                 ClientPayload, CookieResponse>;

template <State Current>
using PacketOf = std::tuple_element_t<
    static_cast<std::size_t>(Current),
    std::tuple<HandshakePacket, StatusPacket, LoginPacket, ConfigurationPacket, PlayPacket>>;

/// Decodes a packet from FrameReader. Throws Error for an unknown id, a spare or missing byte, or a
/// value out of range. The handshake and status read the same in every version.
template <State Current>
PacketOf<Current> decode(const Version& version, Bytes frame);

}  // namespace rampart::protocol
