#include "server/admin/saving.hpp"

#include "server/admin/commands.hpp"
#include "server/host/travel/directory.hpp"
#include "server/storage/storage.hpp"
#include "server/world/player/world_player.hpp"

namespace rampart::server {

std::vector<Command> Saving::commands() {
  const auto posting = [this](auto act) {
    return [this, act](Sender& sender) {
      control_.post([act, reply = sender.reply_later()] { act(reply); });
    };
  };
  Command off = vanilla_command("save-off"), on = vanilla_command("save-on");
  off.form()(posting([this](const Reply& reply) { turn(true, reply); }));
  on.form()(posting([this](const Reply& reply) { turn(false, reply); }));
  Command all = vanilla_command("save-all");
  const auto save = posting([this](const Reply& reply) { save_players(reply); });
  all.form()(save);
  all.form("flush")(save);
  return {std::move(off), std::move(all), std::move(on)};
}

void Saving::turn(bool is_off, const Reply& reply) {
  if (std::exchange(is_off_, is_off) == is_off) {
    return reply(say_(is_off ? "save.off_already" : "save.on_already"));
  }
  storage_.maintain([is_off](Backend& backend) { backend.set_frozen(is_off); },
                    [this, is_off, reply](bool succeeded, bool /*is_current*/) {
                      if (!succeeded) return reply(say_("command.failed"));
                      reply(say_(is_off ? "save.off" : "save.on"));
                      if (is_off && storage_.is_shared()) reply(say_("backup.shared"));
                    });
}

void Saving::save_players(const Reply& reply) {
  reply(say_("save.saving"));
  askers_.push_back(reply);
  unread_ = directory_.entries().size();
  ++round_;
  if (unread_ == 0) return flush();
  const auto note_read = [this, round = round_] {
    if (round == round_ && --unread_ == 0) flush();
  };
  for (const auto& [id, entry] : directory_.entries()) {
    entry.mailbox->post([this, note_read](WorldPlayer& player) {
      storage_.post("save the data of " + player.profile().name,
                    player.state().take_save(player.location()));
      control_.post(note_read);
    });
  }
  // One who is logging in or has just left reads no letter, and has nothing to save.
  patience_.after(std::chrono::seconds{1}, [this] { flush(); });
}

void Saving::flush() {
  if (askers_.empty()) return;
  // As in vanilla, this writes the files also after save-off.
  const auto write_files = [is_off = is_off_](Backend& backend) {
    backend.set_frozen(false);
    backend.checkpoint();
    backend.set_frozen(is_off);
  };
  storage_.maintain(
      write_files, [this, askers = std::exchange(askers_, {})](bool succeeded, bool is_current) {
        const Text outcome = say_(succeeded && is_current ? "save.done" : "save.behind");
        for (const Reply& reply : askers) reply(outcome);
      });
}

}  // namespace rampart::server
