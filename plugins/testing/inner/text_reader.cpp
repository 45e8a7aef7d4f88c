#include "plugins/testing/inner/text_reader.hpp"

#include "server/maps/anvil/nbt.hpp"

namespace rampart::testing {
namespace {

using protocol::Tag;
using server::anvil::Nbt;

std::string plain_text(const Nbt& component) {
  if (component.type() == Tag::string) return component.text();
  std::string text = component.either("text", "translate").text();
  for (const Nbt& child : component["extra"]) text += plain_text(child.unwrapped());
  return text;
}

void collect_buttons(const Nbt& component, std::vector<ChatButton>& buttons) {
  if (const Nbt& click = component["click_event"]; click["action"].keyword() == "run_command") {
    buttons.push_back({plain_text(component), click["command"].text()});
  }
  for (const Nbt& child : component["extra"]) collect_buttons(child.unwrapped(), buttons);
}

}  // namespace

std::string read_text(protocol::Reader& in, std::vector<ChatButton>* buttons) {
  // The parser reads files, whose root is a compound with a name. On the wire it has none.
  constexpr auto compound = static_cast<std::uint8_t>(Tag::compound);
  const auto type = in.number<std::uint8_t>();
  const bool is_string = type != compound;
  const protocol::Bytes payload = protocol::Reader{in}.take(
      is_string ? 2 + protocol::Reader{in}.number<std::uint16_t>() : in.remaining());
  std::vector<std::uint8_t> file{compound, 0, 0};
  if (is_string) file.insert(file.end(), {type, 0, 0});
  file.insert(file.end(), payload.begin(), payload.end());
  file.push_back(static_cast<std::uint8_t>(Tag::end));
  server::anvil::NbtDocument document;
  const Nbt& root = document.parse(file);
  in.skip(is_string ? payload.size() : root.payload().size());
  if (buttons != nullptr) collect_buttons(root.unwrapped(), *buttons);
  return plain_text(root.unwrapped());
}

}  // namespace rampart::testing
