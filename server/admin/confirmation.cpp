#include "server/admin/confirmation.hpp"

#include "server/admin/timely_query.hpp"

namespace rampart::server {

// It covers earlier changes too, since an answer such as "banned already" vouches for one of those.
void confirm_when_stored(Storage& storage, Loop& control, const Messages& say, Reply reply,
                         Text outcome) {
  // The command's own change was handed in just before this.
  const auto settle = [since = Clock::now() - std::chrono::seconds{1}](Database& database) {
    database.waiting().settle_all(is_servers_own);
    // Even with nothing to write, a server that is cut off cannot vouch for its copy of a list.
    if (database.backend().is_shared()) database.backend().sql().query("SELECT 1");
    return database.waiting().last_overtaken() < since;
  };
  auto answer = [&say, reply = std::move(reply),
                 outcome = std::move(outcome)](std::optional<bool> is_stored) {
    reply(is_stored.value_or(false) ? outcome : say("command.unconfirmed", {{"outcome", outcome}}));
  };
  ask_in_time(storage, "confirm a command", settle, control, std::move(answer));
}

}  // namespace rampart::server
