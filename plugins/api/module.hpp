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

struct Module {
  const char* name;
  std::unique_ptr<Plugin> (*create)(Host& host);
  std::span<const EmbeddedFile> (*defaults)();
};

}  // namespace rampart

/// Exports a plugin. The version has a section of its own, which the server reads from the file
/// before it runs any of the module's code.
#define RAMPART_PLUGIN(Type, name)                                                      \
  extern "C" [[gnu::visibility("default"),                                              \
               gnu::section(".rampart_api")]] const std::uint32_t rampart_api_version = \
      rampart::api_version;                                                             \
  extern "C" [[gnu::visibility("default")]] const rampart::Module rampart_module {      \
    name,                                                                               \
        [](rampart::Host& host) -> std::unique_ptr<rampart::Plugin> {                   \
          return std::make_unique<Type>(host);                                          \
        },                                                                              \
        &rampart::embedded_files                                                        \
  }
