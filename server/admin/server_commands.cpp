#include <fmt/core.h>

#include "server/admin/backups.hpp"
#include "server/admin/commands.hpp"
#include "server/admin/drain.hpp"
#include "server/host/command/help.hpp"
#include "server/host/plugins.hpp"
#include "server/host/travel/travel.hpp"
#include "server/host/travel/worker.hpp"
#include "server/login/status.hpp"

namespace rampart::server {
namespace {

Command version(const Messages& say) {
  Command command = rampart_command("version", {"ver"});
  command.form()([&say](Sender& sender) {
    sender.send_message(
        say("version.line", {{"version", RAMPART_VERSION}, {"releases", served_releases()}}));
  });
  return command;
}

std::vector<TextArgument> describe(int worker, const RecentTicks& ticks, float tick_rate) {
  using std::chrono::minutes;
  using Seconds = std::chrono::duration<double>;
  const auto now = Clock::now();
  // A worker without worlds does not tick, and is not behind.
  const auto rate = [&](minutes span) {
    const auto sum = ticks.last(span, now);
    const auto count = static_cast<double>(sum.ticks);
    return fmt::format("{:.1f}", sum.ticks == 0 ? tick_rate : count / Seconds{sum.elapsed}.count());
  };
  const auto in_ms = [](Seconds time) { return fmt::format("{:.2f}", time.count() * 1000); };
  const auto minute = ticks.last(minutes{1}, now);
  return {{"worker", worker},
          {"one", rate(minutes{1})},
          {"five", rate(minutes{5})},
          {"fifteen", rate(minutes{15})},
          {"mean", in_ms(minute.busy / std::max<std::int64_t>(minute.ticks, 1))},
          {"longest", in_ms(minute.longest)}};
}

Command tps(const Messages& say, Travel& travel) {
  Command command = rampart_command("tps", {"mspt"});
  command.form()([&say, &travel](Sender& sender) {
    for (const auto& worker : travel.workers()) {
      worker->inspect([&say, index = worker->index(), reply = sender.reply_later()](
                          const RecentTicks& ticks, float tick_rate) {
        reply(say("tps.line", describe(index, ticks, tick_rate)));
      });
    }
  });
  return command;
}

Command tick(const Messages& say, Travel& travel) {
  Command command = vanilla_command("tick");
  command.form("rate", arg::Decimal{"rate", min_tick_rate, max_tick_rate})(
      [&say, &travel](Sender& sender, float rate) {
        for (const auto& worker : travel.workers()) worker->set_tick_rate(rate);
        sender.send_message(say("tick.rate", {{"rate", fmt::format("{}", rate)}}));
      });
  return command;
}

Command reload(Plugins& plugins) {
  Command command = vanilla_command("reload");
  command.form()([&plugins](Sender& sender) { plugins.reload({}, sender.reply_later()); });
  command.form(arg::Word{"plugin", plugins.ids()})(
      [&plugins](Sender& sender, const std::string& name) {
        plugins.reload(name, sender.reply_later());
      });
  return command;
}

Command plugins_command(Plugins& plugins) {
  Command command = rampart_command("plugins", {"pl"});
  command.form()([&plugins](Sender& sender) { plugins.list(sender.reply_later()); });
  for (const bool enabled : {true, false}) {
    command
        .form(enabled ? "enable" : "disable", arg::Word{"plugin", plugins.ids()})(
            [&plugins, enabled](Sender& sender, const std::string& name) {
              plugins.set_enabled(name, enabled, sender.reply_later());
            })
        .needs("rampart.command.plugins.manage");
  }
  return command;
}

Command drain_command(Loop& control, Drain& drain) {
  const auto answer_with = [&control](Sender& sender, auto act) {
    control.post([act, reply = sender.reply_later()] { reply(act()); });
  };
  Command command = rampart_command("drain");
  command.form()([answer_with, &drain](Sender& sender) {
    answer_with(sender, [&drain] { return drain.begin(); });
  });
  command.form("cancel")([answer_with, &drain](Sender& sender) {
    answer_with(sender, [&drain] { return drain.cancel(); });
  });
  command.form(arg::Integer{"seconds", 0, longest_drain_seconds})(
      [answer_with, &drain](Sender& sender, int time) {
        answer_with(sender, [&drain, time] { return drain.begin(std::chrono::seconds{time}); });
      });
  return command;
}

Command stop_command(Loop& control, std::function<void()> stop) {
  Command command = vanilla_command("stop");
  command.form()([&control, stop = std::move(stop)](Sender&) { control.post(stop); });
  return command;
}

}  // namespace

std::vector<Command> help_commands(const Messages& say, const Registry& registry) {
  return {help_command(say, registry), version(say)};
}

std::vector<Command> tick_commands(const Messages& say, Travel& travel) {
  return {tps(say, travel), tick(say, travel)};
}

std::vector<Command> plugin_commands(Plugins& plugins) {
  return {reload(plugins), plugins_command(plugins)};
}

Command backup_command(Loop& control, Backups& backups) {
  Command command = rampart_command("backup");
  command.form()([&control, &backups](Sender& sender) {
    control.post([&backups, reply = sender.reply_later()] { backups.make(reply); });
  });
  return command;
}

std::vector<Command> shutdown_commands(Loop& control, Drain& drain, std::function<void()> stop) {
  return {drain_command(control, drain), stop_command(control, std::move(stop))};
}

}  // namespace rampart::server
