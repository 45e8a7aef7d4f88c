#pragma once

#include <filesystem>
#include <span>

#include "plugins/api/messages.hpp"
#include "plugins/api/module.hpp"

namespace rampart::server {

/// Reads the built-in `lang/*.yml`, then those in `folder` over them. An operator's broken file or
/// unknown key is skipped with a warning. English is what other languages fall back to.
Messages load_messages(std::span<const EmbeddedFile> built_in, const std::filesystem::path& folder);

/// Puts the built-in lines in `folder`/lang/built-in/, for an operator to copy from.
void write_language_references(std::span<const EmbeddedFile> built_in,
                               const std::filesystem::path& folder);

}  // namespace rampart::server
