#include "protocol/packets/decode.hpp"
#include "protocol/packets/encoder.hpp"

// Only code that acts as a client, such as tests and `ping`, encodes these packets.
namespace rampart::protocol {

template void encode(Buffer&, const Encoding&, const Handshake&);
template void encode(Buffer&, const Encoding&, const StatusRequest&);
template void encode(Buffer&, const Encoding&, const PingRequest&);
template void encode(Buffer&, const Encoding&, const LoginHello&);
template void encode(Buffer&, const Encoding&, const EncryptionResponse&);
template void encode(Buffer&, const Encoding&, const LoginAnswer&);
template void encode(Buffer&, const Encoding&, const LoginAcknowledged&);
template void encode(Buffer&, const Encoding&, const ClientInformation&);
template void encode(Buffer&, const Encoding&, const KnownPacks&);
template void encode(Buffer&, const Encoding&, const KeepAliveReply&);
template void encode(Buffer&, const Encoding&, const PackResponse&);
template void encode(Buffer&, const Encoding&, const ConfigurationFinished&);
template void encode(Buffer&, const Encoding&, const AcceptTeleport&);
template void encode(Buffer&, const Encoding&, const MovePlayer&);
template void encode(Buffer&, const Encoding&, const MoveVehicle&);
template void encode(Buffer&, const Encoding&, const TickEnd&);
template void encode(Buffer&, const Encoding&, const PlayerLoaded&);
template void encode(Buffer&, const Encoding&, const ClientCommand&);
template void encode(Buffer&, const Encoding&, const Pong&);
template void encode(Buffer&, const Encoding&, const PlayerInput&);
template void encode(Buffer&, const Encoding&, const PlayerCommand&);
template void encode(Buffer&, const Encoding&, const SetFlying&);
template void encode(Buffer&, const Encoding&, const ChangeGameMode&);
template void encode(Buffer&, const Encoding&, const Chat&);
template void encode(Buffer&, const Encoding&, const ChatCommand&);
template void encode(Buffer&, const Encoding&, const SuggestionRequest&);
template void encode(Buffer&, const Encoding&, const SelectSlot&);
template void encode(Buffer&, const Encoding&, const ContainerClick&);
template void encode(Buffer&, const Encoding&, const ContainerClosed&);
template void encode(Buffer&, const Encoding&, const CreativeSlot&);
template void encode(Buffer&, const Encoding&, const CustomClick&);
template void encode(Buffer&, const Encoding&, const UseItem&);
template void encode(Buffer&, const Encoding&, const UseItemOn&);
template void encode(Buffer&, const Encoding&, const Interact&);
template void encode(Buffer&, const Encoding&, const Attack&);
template void encode(Buffer&, const Encoding&, const Swing&);
template void encode(Buffer&, const Encoding&, const PlayerAction&);
template void encode(Buffer&, const Encoding&, const ClientPayload&);
template void encode(Buffer&, const Encoding&, const CookieResponse&);

}  // namespace rampart::protocol
