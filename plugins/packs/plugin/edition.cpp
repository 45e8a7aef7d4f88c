#include "plugins/packs/plugin/edition.hpp"

#include <fmt/core.h>

namespace packs {
namespace {

/// The first half of every edition's UUID.
constexpr std::uint64_t id_prefix = 0x7273'706d'7061'8c6b;

}  // namespace

rampart::Uuid Edition::id() const {
  constexpr int hexadecimal = 16, digits = 16;
  return {id_prefix, sha1.empty() ? 0 : std::stoull(sha1.substr(0, digits), nullptr, hexadecimal)};
}

std::string Edition::url_for(const rampart::Player& player) const {
  const std::string& address = settings.address;
  // The query keeps a caching proxy from answering with an older edition.
  return fmt::format("{}{}?{}", address.empty() ? "http://" + player.server_address() : address,
                     download_path, sha1);
}

const rampart::OfferedPack* Edition::offer_to(const rampart::Player& player) const {
  for (const rampart::OfferedPack& offer : player.packs()) {
    if (is_edition(offer.pack.id) && offer.pack.sha1 == sha1) return &offer;
  }
  return nullptr;
}

bool Edition::is_loaded_by(const rampart::Player& player) const {
  const rampart::OfferedPack* offer = offer_to(player);
  return offer != nullptr && offer->status == rampart::PackStatus::loaded;
}

bool is_edition(rampart::Uuid id) {
  return id.high == id_prefix;
}

}  // namespace packs
