#include "eternaltd/packages/errand.hpp"

#include <stdexcept>

#include "plugins/api/zip.hpp"

namespace etd::packages {
namespace {

void deliver(const Errand& errand, rampart::LogLevel level, rampart::Text message) {
  if (errand.reply) {
    errand.reply(std::move(message));
  } else {
    errand.host.log(level, message.plain());
  }
}

}  // namespace

void Errand::say(std::string_view key, std::vector<rampart::TextArgument> arguments) const {
  deliver(*this, rampart::LogLevel::info, host.messages()(key, std::move(arguments)));
}

void Errand::warn(std::string_view key, std::vector<rampart::TextArgument> arguments) const {
  deliver(*this, rampart::LogLevel::warning, host.messages()(key, std::move(arguments)));
}

void Errand::download(const std::string& url, const rampart::DownloadSink& sink) const {
  std::size_t received = 0;
  host.download(url, [&](std::string_view bytes, std::optional<std::size_t> total) {
    received += bytes.size();
    if (total.value_or(received) > download_mebibytes * rampart::mebibyte) {
      throw std::runtime_error("it is larger than " + std::to_string(download_mebibytes) + " MiB");
    }
    sink(bytes, total);
  });
}

void run_errand(rampart::Host& host, rampart::Sender& sender,
                std::function<void(const Errand&)> work) {
  if (host.is_downloading()) sender.send_message(host.messages()("packages.waiting"));
  host.in_background(
      [&host, reply = sender.reply_later(), work = std::move(work)](const std::stop_token& stop) {
        const Errand errand{host, reply, stop};
        try {
          work(errand);
        } catch (const std::exception& failure) {
          errand.warn("packages.failed", {{"cause", failure.what()}});
        }
      });
}

}  // namespace etd::packages
