#pragma once

#include <functional>
#include <type_traits>
#include <typeindex>
#include <utility>

namespace rampart {

/// A handler with its event type erased. Any struct with a name of its own can be an event.
struct Listener {
  std::type_index event;
  std::function<void(void*)> call;
};

namespace detail {

template <class Handler, class Event>
std::remove_cvref_t<Event> event_of(void (Handler::*)(Event) const);

/// The handler's parameter type picks the event.
template <class Handler>
Listener listener_for(Handler handler) {
  using Event = decltype(event_of(&Handler::operator()));
  return {typeid(Event),
          [handler = std::move(handler)](void* event) { handler(*static_cast<Event*>(event)); }};
}

}  // namespace detail
}  // namespace rampart
