#pragma once

#include <string>

#include "server/admin/query/query_packet.hpp"
#include "server/base/descriptor.hpp"
#include "server/base/loop.hpp"
#include "server/base/settings/settings.hpp"

namespace rampart::server {

class Directory;

/// Answers the query protocol, on the control thread. It remembers no asker.
class QueryServer {
 public:
  /// `settings` must have `query_port`. `game_address` is the `host:port` that players join.
  QueryServer(const Settings& settings, Loop& control, const Directory& directory,
              std::string_view game_address);

  std::string address() const;

 private:
  void answer_waiting();
  std::optional<std::string> answer(const QueryRequest& request, const std::string& ip);
  std::uint32_t token_of(const std::string& ip, Clock::time_point time) const;
  QueryStatus status(bool with_names) const;

  const Directory& directory_;
  bool hides_names_;
  /// Holds all that never changes.
  QueryStatus fixed_status_;
  std::string secret_;
  Descriptor socket_;
  Watch watch_;
  Timer pause_;
};

}  // namespace rampart::server
