#include "protocol/codec/motion.hpp"

#include <algorithm>

#include "protocol/codec/reader.hpp"

namespace rampart::protocol {
namespace {

constexpr double packed_steps = 32766, packed_limit = 17'179'869'183;
constexpr std::uint64_t low_scale_bits = 3, scale_continues = 4;
constexpr int x_shift = 3, y_shift = 18, z_shift = 33;

/// Rounds as Java's Math.round does, which takes halves upwards.
double round_half_up(double value) {
  return std::floor(value + 0.5);
}

}  // namespace

std::optional<Delta> delta_between(Vec3 from, Vec3 to) {
  const auto steps = [](double start, double end) {
    // Most moves keep to one or two axes, and rounding is the dear part.
    return start == end ? 0 : round_half_up(end * 4096) - round_half_up(start * 4096);
  };
  const double x = steps(from.x, to.x), y = steps(from.y, to.y), z = steps(from.z, to.z);
  const auto fits = [](double value) { return std::abs(value) <= INT16_MAX; };
  if (!fits(x) || !fits(y) || !fits(z)) return std::nullopt;
  return Delta{static_cast<std::int16_t>(x), static_cast<std::int16_t>(y),
               static_cast<std::int16_t>(z)};
}

void append_packed_vector(Buffer& out, Vec3 vector) {
  const auto bounded = [](double value) {
    return std::isnan(value) ? 0 : std::clamp(value, -packed_limit, packed_limit);
  };
  const double x = bounded(vector.x), y = bounded(vector.y), z = bounded(vector.z);
  const double longest = std::max({std::abs(x), std::abs(y), std::abs(z)});
  if (longest < 1 / packed_steps) return out.push_back(0);

  const double scale = std::ceil(longest);
  const auto share = [&](double value) {
    return static_cast<std::uint64_t>(round_half_up((value / scale * 0.5 + 0.5) * packed_steps));
  };
  const auto whole = static_cast<std::uint64_t>(scale);
  const bool continues = whole > low_scale_bits;
  const std::uint64_t bits = (whole & low_scale_bits) | (continues ? scale_continues : 0) |
                             share(x) << x_shift | share(y) << y_shift | share(z) << z_shift;
  out.push_back(static_cast<std::uint8_t>(bits));
  out.push_back(static_cast<std::uint8_t>(bits >> 8));
  append_number(out, static_cast<std::uint32_t>(bits >> 16));
  if (continues) append_var(out, whole >> 2);
}

Vec3 read_packed_vector(Reader& in) {
  std::uint64_t bits = in.number<std::uint8_t>();
  if (bits == 0) return {};
  bits |= std::uint64_t{in.number<std::uint8_t>()} << 8;
  bits |= std::uint64_t{in.number<std::uint32_t>()} << 16;
  std::uint64_t scale = bits & low_scale_bits;
  if ((bits & scale_continues) != 0) scale |= std::uint64_t{in.unsigned_var_int()} << 2;
  const auto share = [&](int shift) {
    const auto steps = static_cast<double>(bits >> shift & 0x7fff);
    return std::min(steps, packed_steps) * 2 / packed_steps - 1;
  };
  return Vec3{share(x_shift), share(y_shift), share(z_shift)} * static_cast<double>(scale);
}

}  // namespace rampart::protocol
