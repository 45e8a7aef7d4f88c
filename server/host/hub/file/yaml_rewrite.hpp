#pragma once

#include <functional>

#include "server/host/hub/file/yaml_tree.hpp"

namespace rampart::server {

/// Returns `source` with what `change` does to its tree. Only the lines of changed values are
/// written anew, and every comment stays, even one inside a value that is removed. The result is
/// read back, and if it then says anything else, this throws LineFault.
std::string rewrite_yaml(std::string_view source, const std::function<void(YamlTree&)>& change);

}  // namespace rampart::server
