#include "server/host/module_file.hpp"

#include <dlfcn.h>
#include <elf.h>
#include <fmt/core.h>

#include <array>
#include <fstream>
#include <stdexcept>

namespace rampart::server {
namespace {

[[noreturn]] void reject_stranger() {
  throw std::runtime_error("it is not a Rampart plugin; build it with rampart_add_plugin()");
}

template <class Record>
Record read_at(std::istream& file, std::uint64_t offset) {
  Record record{};
  file.seekg(static_cast<std::streamoff>(offset));
  if (!file.read(reinterpret_cast<char*>(&record), sizeof record)) reject_stranger();
  return record;
}

// From the file, because dlopen would already run the module's static constructors.
std::uint32_t read_api_version(const std::filesystem::path& path) {
  constexpr auto wanted = std::to_array(".rampart_api");
  std::ifstream file{path, std::ios::binary};
  const auto header = read_at<Elf64_Ehdr>(file, 0);
  if (!std::string_view{reinterpret_cast<const char*>(header.e_ident), SELFMAG}.starts_with(
          ELFMAG)) {
    reject_stranger();
  }
  const auto section = [&](unsigned index) {
    return read_at<Elf64_Shdr>(file, header.e_shoff + index * sizeof(Elf64_Shdr));
  };
  const auto names = section(header.e_shstrndx).sh_offset;
  for (unsigned index = 0; index < header.e_shnum; ++index) {
    const Elf64_Shdr candidate = section(index);
    if (read_at<std::array<char, wanted.size()>>(file, names + candidate.sh_name) == wanted) {
      return read_at<std::uint32_t>(file, candidate.sh_offset);
    }
  }
  reject_stranger();
}

}  // namespace

const Module& load_module(const std::filesystem::path& file) {
  if (const auto version = read_api_version(file); version != api_version) {
    throw std::runtime_error(fmt::format(
        "it was built for plugin API {} and this server has {}; rebuild it against this release",
        version, api_version));
  }
  // Never closed: callbacks and type information of a reloaded plugin may still point into it.
  void* library = dlopen(std::filesystem::absolute(file).c_str(), RTLD_NOW | RTLD_LOCAL);
  if (library == nullptr) throw std::runtime_error(dlerror());
  const auto* module = static_cast<const Module*>(dlsym(library, "rampart_module"));
  if (module == nullptr) reject_stranger();
  return *module;
}

}  // namespace rampart::server
