#pragma once

#include <cstdint>

#include "protocol/types/item_stack.hpp"

namespace rampart::protocol {

class Reader;
class Writer;

/// A client puts a length before each component, and a server does not.
enum class ComponentForm : std::uint8_t { bare, sized };

/// What is past a client's limits is cut: 256 lines of lore, 100 pages, a title of 32 characters.
/// Throws std::invalid_argument for an item that `validate` refuses.
void write_item(Writer& out, const ItemStack& item, ComponentForm form);
/// Writes an item that is a part of something else, such as an icon. Its type comes before its
/// count, and it cannot be empty.
void write_item_template(Writer& out, const ItemStack& item);

/// Returns a valid item. It has no name, lore, book, glint, model, model data or banner, and lacks
/// each component that is malformed or that an ItemStack cannot hold.
ItemStack read_untrusted_item(Reader& in);

/// Returns what `read_untrusted_item` keeps of an item that a client sends back.
ItemStack as_read_from_client(ItemStack item);

}  // namespace rampart::protocol
