#pragma once

#include <string_view>
#include <utility>

#include "plugins/api/sender.hpp"

namespace rampart::server {

/// Sends commands for the console or RCON, and has every permission. The name must outlive it.
class ConsoleSender final : public Sender {
 public:
  ConsoleSender(std::string_view name, Reply reply) : name_(name), reply_(std::move(reply)) {}
  virtual ~ConsoleSender() = default;

  std::string_view name() const override { return name_; }
  bool has_permission(std::string_view /*permission*/) const override { return true; }
  void send_message(const Text& message) override { reply_(message); }
  Reply reply_later() override { return reply_; }

 private:
  std::string_view name_;
  Reply reply_;
};

}  // namespace rampart::server
