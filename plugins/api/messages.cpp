#include "plugins/api/messages.hpp"

#include <stdexcept>

namespace rampart {

Text Messages::operator()(std::string_view key, std::vector<TextArgument> arguments) const {
  const auto found = phrases_.find(key);
  if (found == phrases_.end()) {
    throw std::out_of_range("no language file has the key '" + std::string{key} + "'");
  }
  Text text;
  text.kind = Text::Kind::phrase;
  text.phrase = found->second;
  text.arguments = std::move(arguments);
  return text;
}

}  // namespace rampart
