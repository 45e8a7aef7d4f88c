#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "server/base/loop.hpp"
#include "server/storage/storage.hpp"

namespace rampart::server {

/// As `Storage::ask`, but the answer is empty too if it does not come in time: a database that has
/// fallen silent is noticed only much later. A command may ask twice within the 10 s that RCON
/// waits. Call it on the control thread.
template <class Query, class Then>
void ask_in_time(Storage& storage, std::string purpose, Query query, Loop& control, Then then) {
  using Result = std::optional<std::invoke_result_t<Query, Database&>>;
  struct Pending {
    void finish(const Result& result) {
      if (!then) return;
      (*then)(result);
      // This lets go of the sender's reply, which tells RCON that the command has finished.
      then.reset();
    }

    std::optional<Then> then;
    Timer deadline;
  };
  auto pending = std::make_shared<Pending>(std::move(then), Timer{control});
  pending->deadline.after(time_to_confirm, [late = pending.get()] { late->finish({}); });
  // The storage thread keeps no copy, since a timer must be destroyed on its own loop.
  storage.ask(std::move(purpose), std::move(query), control,
              [pending = std::move(pending)](const Result& result) { pending->finish(result); });
}

}  // namespace rampart::server
