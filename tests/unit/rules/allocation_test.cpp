#include <cstdlib>
#include <new>

#include "game.hpp"

using namespace etd;
using namespace etd::test;

namespace {

std::size_t& allocations() {
  static std::size_t count = 0;
  return count;
}

}  // namespace

// NOLINTBEGIN(cppcoreguidelines-no-malloc): these replace the allocator of the test program.
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++allocations();
  return std::malloc(size);
}

void* operator new(std::size_t size) {
  if (void* memory = operator new(size, std::nothrow)) return memory;
  throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
  std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}
// NOLINTEND(cppcoreguidelines-no-malloc)

TEST_CASE("A steady tick allocates nothing") {
  Level level = level_with({{.amount = 500}});
  level.balance.spawn_interval = {10};
  level.balance.lives = 1000;
  Game game(level);
  game.build_post({{explosion}, {napalm}, {ice}, {obsidian}}, 5);
  game.build(basic, {8, 2}, 5);
  game.build(beam, {8, 3});
  game.act(StartWave{});
  game.run(2000);

  const std::size_t before = allocations();
  std::size_t events = 0;
  for (int tick = 0; tick < 2000; ++tick) {
    game.events.clear();
    step(game.match, {}, game.events);
    events += game.events.size();
  }
  const std::size_t after = allocations();
  CHECK(before > 0);
  CHECK(after == before);
  CHECK(events > 1000);
}
