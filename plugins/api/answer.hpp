#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>

#include "plugins/api/player.hpp"

namespace rampart {

class Host;

/// What an `Answer<T>` is told. It is empty or false after an error, which the server has logged.
template <class T>
using Outcome = std::conditional_t<std::is_void_v<T>, bool, std::optional<T>>;

namespace detail {

/// An `Answer` without its type, as the server sees it.
struct AnyAnswer {
  /// It is empty for the plugin's executor.
  Poster poster;
  /// Moves from `value`, which is null after an error. It is empty if nobody wants the answer.
  std::function<void(Player* player, void* value)> call;
};

/// Wraps a job so that the server can carry its result without knowing the type.
template <class Job>
std::function<std::shared_ptr<void>()> with_boxed_result(Job job) {
  return [job = std::move(job)]() mutable -> std::shared_ptr<void> {
    if constexpr (std::is_void_v<std::invoke_result_t<Job&>>) {
      job();
      return std::make_shared<bool>(true);
    } else {
      return std::make_shared<std::invoke_result_t<Job&>>(job());
    }
  };
}

}  // namespace detail

/// Says where the result of a call is wanted, and what to do with it there:
///
///     host.ask(count, {world, [this](std::optional<int> count) { ... }});
///     host.ask(count, {player, [](Player& player, std::optional<int> count) { ... }});
///     host.ask(count, {host, [this](std::optional<int> count) { ... }});
///
/// It never runs within the call. It is dropped if its world has closed, its player has left the
/// server or its plugin has been reloaded. What it captures may be destroyed on any thread.
///
/// An answer to a player must not capture a `Game`, since the player may have left that by then. At
/// the end of a match, ask with the host, since the world is about to close.
template <class T>
class Answer : public detail::AnyAnswer {
 public:
  /// Nobody wants the result.
  Answer() = default;
  /// `then` runs on the plugin's executor.
  template <std::invocable<Outcome<T>> Then>
  Answer(Host& /*host*/, Then then) {
    call = [then = std::move(then)](Player*, void* value) mutable { then(unbox(value)); };
  }
  /// `then` runs in that world.
  template <std::invocable<Outcome<T>> Then>
  Answer(World& world, Then then) {
    poster = world.poster();
    call = [then = std::move(then)](Player*, void* value) mutable { then(unbox(value)); };
  }
  /// `then` runs with that player, in whichever world they are by then.
  template <std::invocable<Player&, Outcome<T>> Then>
  Answer(Player& player, Then then) {
    poster = player.poster();
    call = [then = std::move(then)](Player* asker, void* value) mutable {
      then(*asker, unbox(value));
    };
  }

 private:
  static Outcome<T> unbox(void* value) {
    if constexpr (std::is_void_v<T>) {
      return value != nullptr;
    } else {
      if (value == nullptr) return std::nullopt;
      return std::move(*static_cast<T*>(value));
    }
  }
};

}  // namespace rampart
