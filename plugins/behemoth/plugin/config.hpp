#pragma once

#include <filesystem>

#include "plugins/behemoth/rules/numbers.hpp"

namespace behemoth {

/// What the file leaves out keeps its default. Throws an error that names the file and the fault.
Balance read_config(const std::filesystem::path& file);

}  // namespace behemoth
