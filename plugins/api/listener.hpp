#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <type_traits>
#include <typeindex>
#include <utility>

namespace rampart {

/// Listeners hear an event in this order, so the latest has the last word. `monitor` is for those
/// that only look at the outcome.
enum class ListenerPriority : std::uint8_t { first, early, normal, late, last, monitor };

struct ListenerOptions {
  /// Among equals, a world's listeners come before those of `Host::on`, and older before newer.
  ListenerPriority priority = ListenerPriority::normal;
  /// The handler is not called for an event that is cancelled when its turn comes. Otherwise a
  /// cancelled event still reaches it.
  bool skip_cancelled = false;
};

/// Names a type of event in every module. The hash spares comparing the types' names.
struct EventType {
  std::size_t hash;
  std::type_index type;

  bool operator==(const EventType&) const = default;

  template <class Event>
  static const EventType& of() {
    static const EventType known{typeid(Event).hash_code(), typeid(Event)};
    return known;
  }
};

/// A handler with its event type erased. Any struct with a name of its own can be an event.
struct Listener {
  EventType event;
  std::function<void(void*)> call;
  ListenerPriority priority = ListenerPriority::normal;
};

namespace detail {

template <class Handler, class Event>
std::type_identity<Event> parameter_of(void (Handler::*)(Event) const);

template <class Event>
concept Cancellable = requires(Event event) { event.cancelled = true; };

/// The handler's parameter type picks the event.
template <class Handler>
Listener listener_for(Handler handler, ListenerOptions options = {}) {
  using Parameter = typename decltype(parameter_of(&Handler::operator()))::type;
  using Event = std::remove_cvref_t<Parameter>;
  static_assert(std::is_reference_v<Parameter> || !Cancellable<Event>,
                "This handler would cancel only its own copy of the event. "
                "Take it as `Event&`, or as `const Event&` to read it.");
  const auto erase_type = [&](auto typed) {
    auto call = [typed = std::move(typed)](void* event) { typed(*static_cast<Event*>(event)); };
    return Listener{EventType::of<Event>(), std::move(call), options.priority};
  };
  if constexpr (Cancellable<Event>) {
    if (options.skip_cancelled) {
      return erase_type([handler = std::move(handler)](Event& event) {
        if (!event.cancelled) handler(event);
      });
    }
  }
  return erase_type(std::move(handler));
}

}  // namespace detail
}  // namespace rampart
