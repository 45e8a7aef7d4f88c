#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

namespace rampart {

class Host;

#define RAMPART_QUOTE(words) #words
#define RAMPART_QUOTE_VALUE(macro) RAMPART_QUOTE(macro)

/// What a module and the server must agree on, since standard types pass between them.
struct Build {
  /// Rises with every change to the API headers' code, which a test checks. It stays the first
  /// field.
  std::uint32_t api_version = 3;
  /// The standard library, whose C++20 types may change between releases, and each option that
  /// changes their layout or needs a runtime.
  char toolchain[124] =
#ifdef __GLIBCXX__
      "libstdc++ " RAMPART_QUOTE_VALUE(_GLIBCXX_RELEASE)
#else
      "libc++ " RAMPART_QUOTE_VALUE(_LIBCPP_VERSION)
#endif
#if defined(__GLIBCXX__) && !_GLIBCXX_USE_CXX11_ABI
          " -D_GLIBCXX_USE_CXX11_ABI=0"
#endif
#ifdef _GLIBCXX_DEBUG
          " -D_GLIBCXX_DEBUG"
#endif
#ifdef __SANITIZE_ADDRESS__
          " -fsanitize=address"
#endif
#ifdef __SANITIZE_THREAD__
          " -fsanitize=thread"
#endif
      ;
};

/// Made from a `Host&` and destroyed on the control thread, while none of its games or handlers
/// runs. In between, workers share it: what changes in it belongs on the executor. An exception
/// from its constructor stops the server's start, or leaves the plugin off after a reload.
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
  /// The name has letters, digits, `-` and `_`. It also names the plugin's data folder, and owns
  /// its scores and stored values, so a plugin that is renamed starts without them.
  const char* name;
  /// These plugins start before this one. They are named by their files without `.so`, with spaces
  /// between them. Enabling this plugin enables those that it `needs`, and reloading one of those
  /// reloads it too. Those that it `uses` may be missing or off. If the two lists form a cycle,
  /// `needs` sets the order.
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

/// Exports a plugin: `RAMPART_PLUGIN(Shop, .name = "Shop", .needs = "bank")`. The `Build` has a
/// section of its own, which the server reads from the file before any of the module's code runs.
#define RAMPART_PLUGIN(Type, ...)                                                             \
  extern "C" [[gnu::visibility("default"),                                                    \
               gnu::section(".rampart_api")]] constinit const rampart::Build rampart_build{}; \
  extern "C" [[gnu::visibility("default")]] const rampart::Module rampart_module {            \
    {__VA_ARGS__}, &rampart::make_plugin<Type>, &rampart::embedded_files                      \
  }
