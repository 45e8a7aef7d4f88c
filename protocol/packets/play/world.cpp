#include "protocol/packets/play/world.hpp"

#include "protocol/packets/encoder.hpp"

namespace rampart::protocol {

template void encode(Buffer&, const Encoding&, const ChunkCenter&);
template void encode(Buffer&, const Encoding&, const Chunk&);
template void encode(Buffer&, const Encoding&, const ChunkBiomes&);
template void encode(Buffer&, const Encoding&, const BlockUpdate&);
template void encode(Buffer&, const Encoding&, const LightUpdate&);
template void encode(Buffer&, const Encoding&, const SectionUpdate&);
template void encode(Buffer&, const Encoding&, const BlockDetailUpdate&);
template void encode(Buffer&, const Encoding&, const ShowBlockEvent&);
template void encode(Buffer&, const Encoding&, const ShowLevelEvent&);
template void encode(Buffer&, const Encoding&, const ShowBreaking&);
template void encode(Buffer&, const Encoding&, const ShowCracks&);
template void encode(Buffer&, const Encoding&, const BlockChangedAck&);
template void encode(Buffer&, const Encoding&, const DefaultSpawn&);
template void encode(Buffer&, const Encoding&, const SetTime&);
template void encode(Buffer&, const Encoding&, const TickingState&);
template void encode(Buffer&, const Encoding&, const PlaySound&);
template void encode(Buffer&, const Encoding&, const PlayEntitySound&);
template void encode(Buffer&, const Encoding&, const StopSound&);
template void encode(Buffer&, const Encoding&, const RainLevel&);
template void encode(Buffer&, const Encoding&, const ThunderLevel&);
template void encode(Buffer&, const Encoding&, const BorderCenter&);
template void encode(Buffer&, const Encoding&, const BorderSize&);
template void encode(Buffer&, const Encoding&, const BorderResize&);
template void encode(Buffer&, const Encoding&, const BorderWarningTime&);
template void encode(Buffer&, const Encoding&, const BorderWarning&);
template void encode(Buffer&, const Encoding&, const ShowParticles&);

}  // namespace rampart::protocol
