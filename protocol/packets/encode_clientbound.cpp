#include "protocol/packets/configuration.hpp"
#include "protocol/packets/encoder.hpp"
#include "protocol/packets/login.hpp"
#include "protocol/packets/proxy.hpp"
#include "protocol/packets/status.hpp"

// The packets of play have theirs beside their headers.
namespace rampart::protocol {

template void encode(Buffer&, const Encoding&, const StatusResponse&);
template void encode(Buffer&, const Encoding&, const PongResponse&);
template void encode(Buffer&, const Encoding&, const EncryptionRequest&);
template void encode(Buffer&, const Encoding&, const SetCompression&);
template void encode(Buffer&, const Encoding&, const LoginFinished&);
template void encode(Buffer&, const Encoding&, const LoginQuery&);
template void encode(Buffer&, const Encoding&, const Transfer&);
template void encode(Buffer&, const Encoding&, const ServerPayload&);
template void encode(Buffer&, const Encoding&, const StoreCookie&);
template void encode(Buffer&, const Encoding&, const CookieRequest&);
template void encode(Buffer&, const Encoding&, const Disconnect&);
template void encode(Buffer&, const Encoding&, const KeepAlive&);
template void encode(Buffer&, const Encoding&, const Brand&);
template void encode(Buffer&, const Encoding&, const PushPack&);
template void encode(Buffer&, const Encoding&, const PopPack&);
template void encode(Buffer&, const Encoding&, const EnabledFeatures&);
template void encode(Buffer&, const Encoding&, const OfferKnownPacks&);
template void encode(Buffer&, const Encoding&, const FinishConfiguration&);

}  // namespace rampart::protocol
