#include "server/maps/chunks/sign_text.hpp"

#include "server/maps/entities/saved_text.hpp"

namespace rampart::server::anvil {

Text read_sign_line(const Nbt& line, std::int64_t data_version) {
  if (data_version < saved::nbt_text) return read_json_text(line.text());
  TextReading reading;
  return saved::read_nbt_text(line, reading);
}

}  // namespace rampart::server::anvil
