#include "plugins/testing/inner/wire.hpp"

#include <sys/types.h>

#include <cerrno>
#include <map>

namespace rampart::testing {
namespace {

std::map<int, Wire*>& wires() {
  static std::map<int, Wire*> by_descriptor;
  return by_descriptor;
}

}  // namespace

Wire::Wire() : descriptor_((wires().empty() ? -1 : wires().begin()->first) - 1) {
  wires()[descriptor_] = this;
}

Wire::~Wire() {
  wires().erase(descriptor_);
}

extern "C" ssize_t __wrap_recv(int descriptor, void* space, std::size_t size, int /*flags*/) {
  Wire& wire = *wires().at(descriptor);
  size = std::min(size, wire.to_server.size());
  if (size == 0) {
    errno = EAGAIN;
    return wire.hung_up ? 0 : -1;
  }
  std::copy_n(wire.to_server.data(), size, static_cast<std::uint8_t*>(space));
  wire.to_server.splice(0, size, 0);
  return static_cast<ssize_t>(size);
}

extern "C" ssize_t __wrap_send(int descriptor, const void* bytes, std::size_t size, int /*flags*/) {
  wires().at(descriptor)->to_client.feed({static_cast<const std::uint8_t*>(bytes), size});
  return static_cast<ssize_t>(size);
}

}  // namespace rampart::testing
