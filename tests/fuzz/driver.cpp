#include <cstdio>
#include <cstdlib>

#include "plugins/api/files.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/unit/support/scratch_folder.hpp"

namespace rampart::fuzz {
namespace {

void write_seeds(const std::filesystem::path& corpus) {
  for (int number = 0; const std::string& seed : seeds()) {
    const std::string name = "seed-" + std::to_string(number++);
    write_file(corpus / name, seed);
    expect(accepts(seed), (name + " is accepted").c_str());
  }
}

}  // namespace

void expect(bool holds, const char* rule) {
  if (holds) return;
  std::fprintf(stderr, "ERROR: expected that %s\n", rule);
  std::abort();
}

std::size_t take_choice(std::string_view& input, std::size_t count) {
  if (input.empty()) return 0;
  const auto byte = static_cast<std::uint8_t>(input.front());
  input.remove_prefix(1);
  return byte % count;
}

const std::filesystem::path& scratch_folder() {
  static const test::ScratchFolder folder;
  return folder.path;
}

std::string committed(const std::filesystem::path& file) {
  return read_file(RAMPART_SOURCE_DIR / file);
}

}  // namespace rampart::fuzz

/// Writes the seeds into the folder of `--seeds=FOLDER`. libFuzzer skips flags with two dashes.
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
  constexpr std::string_view flag = "--seeds=";
  for (int index = 1; index < *count; ++index) {
    const std::string_view argument = (*arguments)[index];
    if (argument.starts_with(flag)) rampart::fuzz::write_seeds(argument.substr(flag.size()));
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  rampart::fuzz::accepts({data, size});
  return 0;
}
