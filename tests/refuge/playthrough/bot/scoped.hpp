#pragma once

#include <utility>

namespace rampart::refuge::bot {

/// Gives a variable another value for as long as it lives, so that a death leaves nothing set.
template <class Value>
class Scoped {
 public:
  Scoped(Value& variable, Value value)
      : variable_(variable), former_(std::exchange(variable, std::move(value))) {}
  Scoped(const Scoped&) = delete;
  ~Scoped() { variable_ = std::move(former_); }

 private:
  Value& variable_;
  Value former_;
};

}  // namespace rampart::refuge::bot
