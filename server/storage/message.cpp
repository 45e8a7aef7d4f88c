#include "server/storage/message.hpp"

#include <nlohmann/json.hpp>

namespace rampart::server {

std::string encode(const Message& message) {
  return nlohmann::json::array({message.topic, message.fields, message.sender})
      .dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::optional<Message> decode_message(std::string_view text) try {
  const auto json = nlohmann::json::parse(text);
  if (!json.at(2).is_number_integer()) return std::nullopt;
  return Message{json.at(0), json.at(1), json.at(2)};
} catch (const nlohmann::json::exception&) {
  return std::nullopt;
}

}  // namespace rampart::server
