#include "tests/fuzz/target.hpp"
#include "tests/unit/protocol/cipher_check.hpp"

namespace rampart::fuzz {
namespace {

using protocol::test::Stream;

constexpr std::size_t byte_values = 256;

/// The input has the number of cuts, their lengths, the text's length, the secret and the text.
Stream take_stream(std::string_view& input) {
  const auto take = [&](std::size_t count) {
    const std::string_view bytes = input.substr(0, count);
    input.remove_prefix(bytes.size());
    return bytes;
  };
  Stream stream{.cuts = std::vector<std::size_t>(take_choice(input, 4))};
  for (std::size_t& cut : stream.cuts) cut = take_choice(input, byte_values);
  const std::size_t size = take_choice(input, byte_values);
  std::ranges::copy(take(stream.secret.size()), stream.secret.begin());
  std::ranges::copy(take(size), std::back_inserter(stream.text));
  return stream;
}

}  // namespace

bool accepts(std::string_view input) {
  std::vector<Stream> streams;
  while (!input.empty()) streams.push_back(take_stream(input));
  expect(protocol::test::target_that_differs(streams) == nullptr, "the cipher is OpenSSL's");
  return true;
}

std::vector<std::string> seeds() {
  std::string many;
  for (char size = 1; size < 12; ++size) {
    many += std::string{1, 3, size} + "a 16-byte secret" + std::string(size, 'x');
  }
  return {many};
}

}  // namespace rampart::fuzz
