#pragma once

namespace rampart::refuge {

/// The settings of `config.yml`. All but the first are for each world.
struct Limits {
  int worlds_per_player = 3;
  int changed_chunks = 4096, walls = 20'000, machines = 400;
};

}  // namespace rampart::refuge
