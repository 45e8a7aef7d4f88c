#pragma once

#include <variant>

namespace rampart {

/// Calls `on(event)` for each of the listeners that has such a member, in their order. It takes the
/// events of a game's rules to the parts of its view.
template <class... Events, class... Listeners>
void dispatch(const std::variant<Events...>& event, Listeners&... listeners) {
  const auto tell = [](auto& listener, const auto& news) {
    if constexpr (requires { listener.on(news); }) listener.on(news);
  };
  std::visit([&](const auto& news) { (tell(listeners, news), ...); }, event);
}

}  // namespace rampart
