#include "server/host/plugin_host.hpp"

#include "server/host/languages.hpp"
#include "server/host/plugins.hpp"
#include "server/player/session.hpp"
#include "server/runtime/files.hpp"
#include "server/storage/storage.hpp"

namespace rampart::server {
namespace {

/// For callbacks on the control thread, where there is no world for a failure to end.
void call_plugin(const Owner& owner, const auto& callback) {
  try {
    if (owner.active) callback();
  } catch (...) {
    log::error("{} failed: {}", owner.name, log::current_failure());
  }
}

}  // namespace

PluginHost::PluginHost(const Services& services, Plugins& plugins, const Module& module,
                       std::filesystem::path data_folder)
    : services_(services),
      plugins_(plugins),
      owner_(std::make_shared<Owner>()),
      data_folder_(std::move(data_folder)),
      messages_(load_messages(module.defaults(), data_folder_)) {
  owner_->name = module.name;
  write_defaults(data_folder_, module.defaults());
  plugin_ = module.create(*this);
  services.registry.set_active(*owner_, true);
}

void PluginHost::log(LogLevel level, std::string_view line) const {
  log::write(level, fmt::format("[{}] {}", owner_->name, line));
}

Handle PluginHost::add_command(Command command) {
  return services_.registry.add(owner_, std::move(command));
}

Handle PluginHost::listen(Listener listener) {
  return services_.registry.add(owner_, std::move(listener));
}

std::shared_ptr<Map> PluginHost::add_map(std::string name, std::function<Blueprint()> draw) {
  return std::make_shared<Map>(std::move(name), owner_, std::move(draw));
}

void PluginHost::with_player(std::string name, std::function<void(Player&)> task, Reply otherwise) {
  services_.directory.post(
      std::move(name),
      [owner = owner_, task = std::move(task)](Session& player) {
        if (owner->active) task(player);
      },
      [owner = owner_, otherwise = std::move(otherwise)](Text why) {
        if (otherwise) call_plugin(*owner, [&] { otherwise(std::move(why)); });
      });
}

void PluginHost::submit_score(std::string board, Score score) {
  std::string purpose = "save a score of " + score.player_name;
  services_.storage.post(std::move(purpose), [owner = owner_, board = std::move(board),
                                              score = std::move(score)](Database& database) {
    database.submit_score(owner->name, board, score);
  });
}

void PluginHost::top_scores(std::string board, int count,
                            std::function<void(std::vector<Score>)> then) {
  services_.storage.ask(
      "read the scores of " + owner_->name,
      [owner = owner_, board = std::move(board), count](Database& database) {
        return database.top_scores(owner->name, board, count);
      },
      services_.control,
      [owner = owner_, then = std::move(then)](const std::optional<std::vector<Score>>& scores) {
        if (scores) call_plugin(*owner, [&] { then(*scores); });
      });
}

void PluginHost::reload(Reply report) {
  plugins_.reload(owner_->name, std::move(report));
}

}  // namespace rampart::server
