#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace rampart::server::anvil {

/// Keeps each warning once, however many chunks give cause for it.
class Warnings {
 public:
  explicit Warnings(std::vector<std::string>& lines) : lines_(lines) {}

  void add(std::string line) {
    if (lines_.size() > max_count || std::ranges::count(lines_, line) != 0) return;
    lines_.push_back(lines_.size() < max_count ? std::move(line) : "more warnings are left out");
  }

  void add_too_new() { add("it was saved after 26.3, so parts may be misread"); }
  void add_heights(int lowest, int highest) {
    add("blocks below y=" + std::to_string(lowest) + " or above y=" + std::to_string(highest) +
        " are left out");
  }

 private:
  static constexpr std::size_t max_count = 200;

  std::vector<std::string>& lines_;
};

/// Makes a name from a file safe for one line of the log.
inline std::string printable(std::string_view name) {
  std::string shown(name.substr(0, 100));
  std::ranges::replace_if(shown, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
  return shown;
}

}  // namespace rampart::server::anvil
