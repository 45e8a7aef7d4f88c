#pragma once

#include <functional>
#include <string_view>

#include "protocol/types/text.hpp"

namespace rampart {

/// Delivers a message later, from any thread. It does nothing once its reader has gone.
using Reply = std::function<void(Text)>;

/// Whoever runs a command: a player or the console.
class Sender {
 public:
  virtual std::string_view name() const = 0;
  /// The console holds every permission, an operator those of their level, and all the empty one.
  /// Operators from level 2 hold the nodes that plugins make up.
  virtual bool has_permission(std::string_view permission) const = 0;
  virtual void send_message(const Text& message) = 0;
  virtual Reply reply_later() = 0;

 protected:
  ~Sender() = default;
};

}  // namespace rampart
