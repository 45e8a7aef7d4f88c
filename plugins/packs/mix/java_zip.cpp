#include "plugins/packs/mix/java_zip.hpp"

#include <fmt/core.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>

// The offsets of the fields are those of PKWARE's APPNOTE.TXT, section 4.3.
namespace packs {
namespace {

constexpr std::uint64_t local_signature = 0x04034b50, central_signature = 0x02014b50,
                        end_signature = 0x06054b50, end64_signature = 0x06064b50,
                        locator_signature = 0x07064b50;
constexpr std::size_t local_size = 30, central_size = 46, end_size = 22, locator_size = 20,
                      longest_comment = 0xffff;
/// A field of this value has its true one in a Zip64 record.
constexpr std::uint64_t in_zip64 = 0xffff'ffff;
constexpr std::uint64_t zip64_tag = 1, encrypted_flag = 1, stored = 0, deflated = 8;

std::string_view slice(std::string_view bytes, std::uint64_t start,
                       std::uint64_t size = UINT64_MAX) {
  return bytes.substr(std::min<std::uint64_t>(start, bytes.size()), size);
}

/// Reads a little-endian number. Bytes past the end count as 0.
std::uint64_t field(std::string_view bytes, std::uint64_t start, std::size_t size) {
  std::uint64_t value = 0;
  for (int shift = 0; const unsigned char byte : slice(bytes, start, size)) {
    value |= std::uint64_t{byte} << shift;
    shift += 8;
  }
  return value;
}

/// Java takes the central directory to end where the end record begins. So anything may come before
/// the zip, and `offset` only tells where the zip starts.
struct Directory {
  std::uint64_t end, size, offset;

  bool fits() const { return size <= end && offset <= end - size; }
  std::uint64_t start() const { return end - size; }
  std::uint64_t zip_start() const { return start() - offset; }
};

Directory with_zip64(std::string_view bytes, Directory plain) {
  const std::string_view locator = slice(bytes, plain.end - locator_size);
  if (field(locator, 0, 4) != locator_signature) return plain;
  const std::uint64_t end = field(locator, 8, 8);
  const std::string_view record = slice(bytes, end);
  const Directory wide{end, field(record, 40, 8), field(record, 48, 8)};
  const auto agrees = [](std::uint64_t narrow, std::uint64_t value) {
    return narrow == value || narrow == in_zip64;
  };
  const bool counts = field(record, 0, 4) == end64_signature && agrees(plain.size, wide.size) &&
                      agrees(plain.offset, wide.offset);
  return counts ? wide : plain;
}

std::optional<Directory> find_directory(std::string_view bytes) {
  for (std::size_t comment = 0; comment <= longest_comment; ++comment) {
    if (end_size + comment > bytes.size()) break;
    const std::size_t end = bytes.size() - comment - end_size;
    if (field(bytes, end, 4) != end_signature) continue;
    const Directory found{end, field(bytes, end + 12, 4), field(bytes, end + 16, 4)};
    const bool points_at_headers = found.fits() &&
                                   field(bytes, found.start(), 4) == central_signature &&
                                   field(bytes, found.zip_start(), 4) == local_signature;
    if (points_at_headers || field(bytes, end + 20, 2) == comment) return with_zip64(bytes, found);
  }
  return std::nullopt;
}

struct Entry {
  std::string_view name;
  std::uint64_t method, crc, claimed_size;
  /// This is missing if the entry does not point at a local header.
  std::optional<std::string_view> packed;
};

Entry entry_of(std::string_view header, std::string_view zip) {
  const std::string_view name = slice(header, central_size, field(header, 28, 2));
  std::uint64_t packed_size = field(header, 20, 4), size = field(header, 24, 4),
                offset = field(header, 42, 4);
  std::string_view extra = slice(header, central_size + name.size(), field(header, 30, 2));
  while (!extra.empty() && field(extra, 0, 2) != zip64_tag) {
    extra = slice(extra, 4 + field(extra, 2, 2));
  }
  for (std::size_t next = 4; std::uint64_t* value : {&size, &packed_size, &offset}) {
    if (*value != in_zip64 || next + 8 > extra.size()) continue;
    *value = field(extra, next, 8);
    next += 8;
  }
  Entry entry{name, field(header, 10, 2), field(header, 16, 4), size};
  if (const std::string_view local = slice(zip, offset); field(local, 0, 4) == local_signature) {
    entry.packed =
        slice(local, local_size + field(local, 26, 2) + field(local, 28, 2), packed_size);
  }
  return entry;
}

/// Returns nothing if Java would refuse the whole zip.
std::optional<std::vector<Entry>> entries_of(std::string_view bytes, std::size_t most) {
  const auto directory = find_directory(bytes);
  if (!directory || !directory->fits()) return std::nullopt;
  std::vector<Entry> entries;
  for (auto rest = slice(bytes, directory->start(), directory->size); !rest.empty();) {
    const std::size_t size =
        central_size + field(rest, 28, 2) + field(rest, 30, 2) + field(rest, 32, 2);
    const Entry entry = entry_of(rest, slice(bytes, directory->zip_start()));
    if (size > rest.size() || field(rest, 0, 4) != central_signature ||
        (field(rest, 8, 2) & encrypted_flag) != 0 ||
        (entry.method != stored && entry.method != deflated)) {
      return std::nullopt;
    }
    if (entries.size() == most) {
      throw std::runtime_error(fmt::format("it has more than {} entries", most));
    }
    entries.push_back(entry);
    rest.remove_prefix(size);
  }
  return entries;
}

/// Holds a zip to its limit while it is unpacked, since the sizes that it claims prove nothing.
class Unpacker {
 public:
  explicit Unpacker(std::size_t limit) : limit_(limit), room_(limit) {}

  std::optional<std::string> unpack(const Entry& entry) {
    if (!entry.packed) return std::nullopt;
    if (entry.method == stored) {
      take(entry.packed->size());
      return std::string{*entry.packed};
    }
    // An entry that admits to being too large is measured first, so that its refusal needs no
    // memory.
    if (entry.claimed_size > room_) {
      const std::size_t room = room_;
      if (!inflate_into(nullptr, *entry.packed)) return std::nullopt;
      room_ = room;
    }
    std::string content;
    if (!inflate_into(&content, *entry.packed)) return std::nullopt;
    return content;
  }

 private:
  void take(std::size_t size) {
    if (size > room_) {
      throw std::runtime_error(
          fmt::format("it unpacks to more than {} MiB", limit_ / rampart::mebibyte));
    }
    room_ -= size;
  }

  bool inflate_into(std::string* content, std::string_view packed) {
    z_stream stream{};
    if (inflateInit2(&stream, -MAX_WBITS) != Z_OK) throw std::bad_alloc{};
    const std::unique_ptr<z_stream, int (*)(z_stream*)> cleanup{&stream, inflateEnd};
    int status = Z_OK;
    // Java adds a zero byte to the stream, so a packer may leave out the last one.
    for (const std::string_view input : {packed, std::string_view{"\0", 1}}) {
      stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(input.data()));
      stream.avail_in = static_cast<uInt>(input.size());
      do {
        stream.next_out = reinterpret_cast<Bytef*>(buffer_.data());
        stream.avail_out = static_cast<uInt>(buffer_.size());
        const std::size_t unread = stream.avail_in;
        status = inflate(&stream, Z_NO_FLUSH);
        const std::size_t size = buffer_.size() - stream.avail_out;
        // Input counts too, since all entries could share one long stream that yields nothing.
        take(std::max(size, unread - stream.avail_in));
        if (content != nullptr) content->append(buffer_.data(), size);
      } while (status == Z_OK);
      if (status != Z_BUF_ERROR) break;
    }
    return status == Z_STREAM_END;
  }

  std::size_t limit_, room_;
  std::array<char, 1 << 16> buffer_{};
};

/// Asked for `a.png`, Java falls back on `a.png/`, which other programs take for a folder. We also
/// mend the `\` and `./` of some zip tools.
std::string path_of(const Entry& entry) {
  std::string path{entry.name.substr(entry.name.starts_with("./") ? 2 : 0)};
  std::ranges::replace(path, '\\', '/');
  if (path.ends_with('/')) path.pop_back();
  return path;
}

}  // namespace

JavaZip read_like_java(std::string_view bytes, rampart::ZipLimits limits) {
  const auto entries = entries_of(bytes, limits.entries);
  // libzip knows more kinds of compression, and has words for all that it cannot read.
  if (!entries) return {rampart::read_zip(bytes, limits)};

  // Of several entries for one path, Java takes the last with exactly that name, or else the first.
  std::map<std::string, const Entry*> chosen;
  for (const Entry& entry : *entries) {
    auto& [path, taken] = *chosen.emplace(path_of(entry), &entry).first;
    if (entry.name == path) taken = &entry;
  }

  JavaZip zip;
  Unpacker unpacker{limits.unpacked_bytes};
  std::size_t right_crcs = 0;
  for (const auto& [path, entry] : chosen) {
    auto content = unpacker.unpack(*entry);
    const bool is_named_as_folder = entry->name.ends_with('/') || entry->name.ends_with('\\');
    if (is_named_as_folder && (!content || content->empty())) continue;
    if (!content) {
      zip.unreadable.push_back(path);
      continue;
    }
    if (entry->crc == crc32_z(0, reinterpret_cast<Bytef*>(content->data()), content->size())) {
      right_crcs += content->empty() ? 0 : 1;
    } else if (entry->crc != 0) {
      zip.suspect.push_back(path);
    }
    zip.files.emplace(path, std::move(*content));
  }
  if (zip.suspect.size() > right_crcs) zip.suspect.clear();
  return zip;
}

}  // namespace packs
