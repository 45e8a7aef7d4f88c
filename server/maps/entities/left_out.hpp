#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace rampart::server::saved {

/// Counts what a world has and its map will not show.
class LeftOut {
 public:
  /// `kind` is a plural such as "mobs with AI", and `name` says which one. It may come from a file.
  void add(std::string_view kind, std::string_view name);
  /// Returns a line for each kind, and starts afresh.
  std::vector<std::string> take_lines();

 private:
  std::map<std::string, std::map<std::string, int>, std::less<>> counts_;
};

}  // namespace rampart::server::saved
