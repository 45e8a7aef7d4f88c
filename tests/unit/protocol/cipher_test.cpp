#include <random>

#include "cipher_check.hpp"
#include "support.hpp"

namespace rampart::protocol::test {
namespace {

Stream random_stream(std::mt19937& random) {
  // Most lengths are small, so that empty pieces and equal lengths come up often.
  const auto length = [&] { return random() % (std::size_t{2} << random() % 10); };
  Stream stream{.text = ByteVector(length()), .cuts = std::vector<std::size_t>(random() % 4)};
  std::ranges::generate(stream.secret, std::ref(random));
  std::ranges::generate(stream.text, std::ref(random));
  std::ranges::generate(stream.cuts, length);
  return stream;
}

TEST_CASE("any number of streams, cut anywhere, are as OpenSSL has them on each instruction set") {
  const unsigned count = GENERATE(range(0U, 41U));
  std::mt19937 random{count};
  std::vector<Stream> streams(count);
  std::ranges::generate(streams, [&] { return random_stream(random); });
  const char* differing = target_that_differs(streams);
  INFO(count << " streams on " << (differing != nullptr ? differing : "all"));
  CHECK(differing == nullptr);
}

}  // namespace
}  // namespace rampart::protocol::test
