#pragma once

#include <variant>

#include "eternaltd/rules/events.hpp"

namespace etd {

/// Calls `on(event)` for each of the listeners that has such a member, in their order.
template <class... Listeners>
void dispatch(const Event& event, Listeners&... listeners) {
  const auto tell = [](auto& listener, const auto& news) {
    if constexpr (requires { listener.on(news); }) listener.on(news);
  };
  std::visit([&](const auto& news) { (tell(listeners, news), ...); }, event);
}

}  // namespace etd
