#pragma once

#include <list>
#include <memory>
#include <vector>

#include "plugins/api/world.hpp"
#include "server/net/viewers.hpp"

namespace rampart::server {

/// A world's boss bars. Each viewer holds exactly these: a change to any other crashes a client.
class BossBars {
 public:
  explicit BossBars(const std::vector<Connection*>& viewers) : viewers_(viewers) {}

  std::unique_ptr<BossBar> show(Text title, BossBarColor color);
  void show_all(Connection& newcomer) const;
  void hide_all(Connection& leaver) const;

 private:
  class Shown;
  struct Bar {
    Uuid id;
    Text title;
    BossBarColor color;
    float progress = 1;
  };

  const std::vector<Connection*>& viewers_;
  std::list<Bar> bars_;
  std::uint64_t made_ = 0;
};

}  // namespace rampart::server
