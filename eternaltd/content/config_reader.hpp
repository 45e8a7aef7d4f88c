#pragma once

#include "eternaltd/content/fields.hpp"
#include "eternaltd/rules/level.hpp"

namespace etd::content {

Balance read_config(const YamlNode& root, const Report& report);

/// Changes those numbers of `balance` whose keys are among the fields.
void read_balance(const Fields& fields, Balance& balance);

}  // namespace etd::content
