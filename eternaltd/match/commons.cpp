#include "eternaltd/match/commons.hpp"

#include <algorithm>

namespace etd {

rampart::Handle Roll::add(std::string name) {
  const std::scoped_lock lock{mutex_};
  const auto remove = [entry = names_.insert(std::move(name))](Roll* roll) {
    const std::scoped_lock removing{roll->mutex_};
    roll->names_.erase(entry);
  };
  return rampart::Handle{std::shared_ptr<Roll>{this, remove}};
}

std::vector<std::string> Roll::names(std::size_t most) const {
  const std::scoped_lock lock{mutex_};
  const auto count = static_cast<std::ptrdiff_t>(std::min(most, names_.size()));
  return {names_.begin(), std::next(names_.begin(), count)};
}

}  // namespace etd
