#include <utility>

#include "protocol/packets/decode.hpp"
#include "protocol/packets/encoder.hpp"
#include "tests/fuzz/target.hpp"

// The input is a version, a state and a framing, then what the client sends.
namespace rampart::fuzz {
namespace {

using namespace protocol;

constexpr std::size_t state_count = 5;
constexpr int threshold = 8;

/// `bare` is one packet without a frame, whose length need not be kept right.
enum class Framing : std::uint8_t { bare, plain, compressed };

/// Each is of its exact size, so that a read past its end is seen.
using Frames = std::vector<std::vector<std::uint8_t>>;

int threshold_of(Framing framing) {
  return framing == Framing::compressed ? threshold : no_compression;
}

/// Those before the first error, when the bytes arrive `step` at a time.
Frames frames_in(Bytes bytes, Framing framing, std::size_t step = SIZE_MAX) {
  if (framing == Framing::bare) return {{bytes.begin(), bytes.end()}};
  static Inflater inflater;
  FrameReader reader({.frame = 1 << 16, .inflated = 1 << 17});
  reader.set_compression(threshold_of(framing));
  Frames frames;
  unless_refused<Error>([&] {
    while (!bytes.empty()) {
      const std::size_t size = std::min(step, bytes.size());
      reader.feed(std::exchange(bytes, bytes.subspan(size)).first(size));
      while (const auto frame = reader.next(inflater)) {
        frames.emplace_back(frame->begin(), frame->end());
      }
    }
    return true;
  });
  return frames;
}

/// Empty for a packet that is ignored.
template <State Current>
std::string sent(const Version& version, const PacketOf<Current>& packet, Framing framing) {
  static Deflater deflater;
  Buffer out;
  const Encoding encoding{version, "en_us", threshold_of(framing), deflater, Current};
  std::visit(
      [&]<class Packet>(const Packet& known) {
        if constexpr (!std::is_same_v<Packet, Ignored>) encode(out, encoding, known);
      },
      packet);
  Bytes bytes = out.bytes();
  if (framing == Framing::bare) take_var_int(bytes);
  return std::string{text_of(bytes)};
}

template <State Current>
bool accepts_in(const Version& version, Bytes frame) {
  const auto packet = unless_refused<Error>([&] { return decode<Current>(version, frame); });
  if (!packet) return false;
  const std::string again = sent<Current>(version, *packet, Framing::bare);
  if (again.empty()) return true;
  expect(decode<Current>(version, bytes_of(again)).index() == packet->index(),
         "what was read can be written, and reads as the same packet");
  return true;
}

template <State Current, class... Packets>
void add_seeds(std::vector<std::string>& seeds, const Version& version,
               std::type_identity<std::variant<Ignored, Packets...>>) {
  const auto add = [&](Framing framing, const std::string& bytes) {
    if (bytes.empty()) return;
    seeds.push_back(with_choice(version.index, with_choice(Current, with_choice(framing, bytes))));
  };
  // Not every version has every packet, or takes its defaults.
  const auto sample = [&](const PacketOf<Current>& packet, Framing framing) -> std::string {
    const auto bare = unless_refused<std::invalid_argument>(
        [&] { return sent<Current>(version, packet, Framing::bare); });
    if (!bare || !accepts_in<Current>(version, bytes_of(*bare))) return {};
    return sent<Current>(version, packet, framing);
  };
  (add(Framing::bare, sample(Packets{}, Framing::bare)), ...);
  for (const Framing framing : {Framing::plain, Framing::compressed}) {
    add(framing, (sample(Packets{}, framing) + ...));
  }
}

/// Calls `visit.operator()<Current>()` for each state.
void for_each_state(const auto& visit) {
  [&]<std::size_t... Index>(std::index_sequence<Index...>) {
    (visit.template operator()<static_cast<State>(Index)>(), ...);
  }(std::make_index_sequence<state_count>{});
}

}  // namespace

bool accepts(std::string_view input) {
  const Version& version = versions()[take_choice(input, versions().size())];
  const auto state = static_cast<State>(take_choice(input, state_count));
  const auto framing = static_cast<Framing>(take_choice(input, 3));
  const Frames frames = frames_in(bytes_of(input), framing);
  expect(frames == frames_in(bytes_of(input), framing, 1 + input.size() / 8),
         "the frames do not depend on how the bytes arrive");
  bool accepted = !frames.empty();
  for_each_state([&]<State Current>() {
    if (Current != state) return;
    for (const auto& frame : frames) accepted = accepted && accepts_in<Current>(version, frame);
  });
  return accepted;
}

std::vector<std::string> seeds() {
  std::vector<std::string> seeds;
  for (const Version& version : versions()) {
    for_each_state([&]<State Current>() {
      add_seeds<Current>(seeds, version, std::type_identity<PacketOf<Current>>{});
    });
  }
  return seeds;
}

}  // namespace rampart::fuzz
