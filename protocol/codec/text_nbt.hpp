#pragma once

#include <string>
#include <string_view>

#include "protocol/codec/buffer.hpp"
#include "protocol/types/text_scope.hpp"

namespace rampart::protocol {

/// Appends `text` in the scope's language, with `defaults` for what its style leaves unset.
/// Whatever the text holds, a client takes the result: see `displayable`, and what is too long or
/// deep is cut.
void append_text(Buffer& out, const Text& text, const TextScope& scope, const Style& defaults = {});

/// The same as an element of a list of compounds, cut so that a sign's eight lines fit together.
void append_sign_line(Buffer& out, const Text& text);

/// The first `max_length` UTF-16 units of `text`, with U+FFFD for what is not valid UTF-8 and for
/// each section sign, which a client would take for a formatting code.
std::string displayable(std::string_view text, std::size_t max_length);

}  // namespace rampart::protocol
