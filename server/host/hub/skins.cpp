#include "server/host/hub/skins.hpp"

#include "plugins/api/files.hpp"
#include "plugins/api/json.hpp"
#include "server/base/log.hpp"
#include "server/base/settings/operator_files.hpp"

namespace rampart::server {
namespace {

constexpr std::chrono::seconds lookup_timeout{10};

void require_found(const HttpResponse& answer) {
  if (answer.status == 200) return;
  if (answer.status == 204 || answer.status == 404)
    throw std::runtime_error("nobody has that name");
  if (answer.status == 0) throw std::runtime_error("the service did not answer: " + answer.error);
  throw std::runtime_error(fmt::format("the service answered {}", answer.status));
}

Skin cached_skin(const std::filesystem::path& file) try {
  return skin_in_profile(read_operator_file(file));
} catch (const std::exception&) {
  return {};
}

}  // namespace

const Skin& Skins::get(const std::string& name, const std::function<void(std::string)>& report) {
  const auto [entry, is_new] = entries_.try_emplace(name);
  if (is_new) {
    entry->second.skin = cached_skin(cache_ / (name + ".json"));
    lookups_.push_back({name, report});
    if (lookups_.size() == 1) begin_next();
  }
  return entry->second.skin;
}

void Skins::forget_failures() {
  std::erase_if(entries_, [](const auto& entry) { return entry.second.has_failed; });
}

void Skins::begin_next() {
  ask(settings_.profile_server, "/minecraft/profile/lookup/name/" + lookups_.front().name,
      &Skins::take_id);
}

void Skins::ask(std::string server, const std::string& path,
                void (Skins::*then)(const std::string&)) {
  const auto take = [this, then](const HttpResponse& answer) {
    try {
      require_found(answer);
      (this->*then)(answer.body);
    } catch (const std::exception& failure) {
      const Lookup& lookup = lookups_.front();
      entries_[lookup.name].has_failed = true;
      lookup.report(fmt::format("cannot look up the skin of {}: {}", lookup.name, failure.what()));
      finish();
    }
  };
  while (server.ends_with('/')) server.pop_back();
  if (!http_) http_.emplace();
  http_->get(server + path, lookup_timeout, {}, [&control = control_, take](HttpResponse answer) {
    control.post([take, answer = std::move(answer)] { take(answer); });
  });
}

void Skins::take_id(const std::string& json) {
  const auto id = Uuid::parse(parse_json(json).at("id").get<std::string>());
  if (!id) throw std::runtime_error("the service answered with no UUID");
  std::string undashed = id->to_string();
  std::erase(undashed, '-');
  ask(settings_.session_server, "/session/minecraft/profile/" + undashed + "?unsigned=false",
      &Skins::take_profile);
}

void Skins::take_profile(const std::string& json) {
  const std::string& name = lookups_.front().name;
  entries_[name].skin = skin_in_profile(json);
  on_change_();
  try {
    write_file(cache_ / (name + ".json"), json);
  } catch (const std::exception& failure) {
    log::warning("The skin of {} is not kept for the next start: {}", name, failure.what());
  }
  finish();
}

void Skins::finish() {
  lookups_.pop_front();
  if (!lookups_.empty()) begin_next();
}

}  // namespace rampart::server
