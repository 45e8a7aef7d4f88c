#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

namespace rampart {

class Host;

/// Rises with every change to the API headers, generated ids included.
inline constexpr std::uint32_t api_version = 1;

/// Made from a `Host&` and destroyed on the control thread, while none of its games or handlers
/// runs. In between, workers share it: keep it immutable, and what changes in a `Game`.
class Plugin {
 public:
  virtual ~Plugin() = default;
};

struct EmbeddedFile {
  std::string_view path, content;
};

/// The files that the build embedded in this module or program.
std::span<const EmbeddedFile> embedded_files();

struct Manifest {
  /// Also the name of its data folder.
  const char* name;
  /// Plugins, by their files' names without `.so` and apart by spaces, that start before this one.
  /// Enabling it enables those that it `needs`; those that it `uses` may be missing or off.
  const char* needs = "";
  const char* uses = "";
  /// Off until an operator enables it.
  bool optional = false;
};

struct Module {
  Manifest manifest;
  std::unique_ptr<Plugin> (*create)(Host& host);
  std::span<const EmbeddedFile> (*defaults)();
};

template <class Type>
std::unique_ptr<Plugin> make_plugin(Host& host) {
  return std::make_unique<Type>(host);
}

}  // namespace rampart

/// Exports a plugin: `RAMPART_PLUGIN(Shop, .name = "Shop", .needs = "bank")`. The version has a
/// section of its own, which the server reads from the file before any of the module's code runs.
#define RAMPART_PLUGIN(Type, ...)                                                       \
  extern "C" [[gnu::visibility("default"),                                              \
               gnu::section(".rampart_api")]] const std::uint32_t rampart_api_version = \
      rampart::api_version;                                                             \
  extern "C" [[gnu::visibility("default")]] const rampart::Module rampart_module {      \
    {__VA_ARGS__}, &rampart::make_plugin<Type>, &rampart::embedded_files                \
  }
