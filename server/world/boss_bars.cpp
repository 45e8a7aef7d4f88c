#include "server/world/boss_bars.hpp"

#include <algorithm>

#include "protocol/packets/play/display.hpp"

namespace rampart::server {

class BossBars::Shown final : public BossBar {
 public:
  Shown(BossBars& all, Bar bar)
      : all_(all), bar_(all.bars_.insert(all.bars_.end(), std::move(bar))) {}
  Shown(const Shown&) = delete;
  ~Shown() override {
    send(protocol::RemoveBossBar{bar_->id});
    all_.bars_.erase(bar_);
  }

  void set_title(Text title) override {
    if (title == bar_->title) return;
    send(protocol::BossBarTitle{bar_->id, title});
    bar_->title = std::move(title);
  }

  void set_progress(float progress) override {
    progress = progress > 0 ? std::min(progress, 1.0F) : 0;
    if (std::exchange(bar_->progress, progress) != progress) {
      send(protocol::BossBarProgress{bar_->id, progress});
    }
  }

 private:
  void send(const auto& packet) { Viewers{all_.viewers_}.send(packet); }

  BossBars& all_;
  std::list<Bar>::iterator bar_;
};

std::unique_ptr<BossBar> BossBars::show(Text title, BossBarColor color) {
  Bar bar{{0, ++made_}, std::move(title), color};
  Viewers{viewers_}.send(protocol::AddBossBar{bar.id, bar.title, bar.progress, bar.color});
  return std::make_unique<Shown>(*this, std::move(bar));
}

void BossBars::show_all(Connection& newcomer) const {
  for (const Bar& bar : bars_) {
    newcomer.send(protocol::AddBossBar{bar.id, bar.title, bar.progress, bar.color});
  }
}

void BossBars::hide_all(Connection& leaver) const {
  for (const Bar& bar : bars_) leaver.send(protocol::RemoveBossBar{bar.id});
}

}  // namespace rampart::server
