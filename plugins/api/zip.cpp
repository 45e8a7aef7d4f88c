#include "plugins/api/zip.hpp"

#include <zip.h>

#include <algorithm>
#include <memory>
#include <stdexcept>
#include <tuple>

namespace rampart {
namespace {

using Archive = std::unique_ptr<zip_t, void (*)(zip_t*)>;
using Source = std::unique_ptr<zip_source_t, void (*)(zip_source_t*)>;

/// Every entry is dated noon on 1 January 2000, in the format of MS-DOS.
constexpr zip_uint16_t fixed_time = 12 << 11, fixed_date = (20 << 9) | (1 << 5) | 1;
/// This level compresses best among zlib's fast ones.
constexpr zip_uint32_t deflate_level = 3;

void require(bool succeeded, const std::string& cause) {
  if (!succeeded) throw std::runtime_error(cause);
}

void require(bool succeeded, zip_error_t* error) {
  if (!succeeded) throw std::runtime_error(zip_error_strerror(error));
}

Source source_of(std::string_view bytes) {
  return {zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), zip_source_free};
}

Source source_in(const std::filesystem::path& file) {
  require(std::filesystem::file_size(file) > 0, "it is empty");
  return {zip_source_file_create(file.c_str(), 0, -1, nullptr), zip_source_free};
}

Archive open(const Source& source, int flags) {
  zip_error_t error;
  zip_error_init(&error);
  const std::unique_ptr<zip_error_t, void (*)(zip_error_t*)> cleanup{&error, zip_error_fini};
  Archive archive{zip_open_from_source(source.get(), flags, &error), zip_discard};
  require(archive != nullptr, &error);
  // The archive has taken over one reference to the source, so another is added for our owner.
  zip_source_keep(source.get());
  return archive;
}

/// Returns the path with `/` for the `\` of some Windows tools. A folder's path keeps its last `/`.
std::string safe_path(std::string name) {
  std::ranges::replace(name, '\\', '/');
  const bool printable = std::ranges::none_of(name, [](unsigned char c) { return c < ' '; });
  require(printable, "a path has a control character");
  const std::filesystem::path path{name};
  require(!path.empty() && path.is_relative() && std::count(path.begin(), path.end(), "..") == 0,
          "the path '" + name + "' leads out of the zip");
  return path.lexically_normal().string();
}

std::map<std::string, zip_stat_t> index_of(zip_t* archive, ZipLimits limits) {
  const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(archive, 0));
  require(count <= limits.entries,
          "it has more than " + std::to_string(limits.entries) + " entries");
  std::map<std::string, zip_stat_t> index;
  std::size_t room = limits.unpacked_bytes;
  for (zip_uint64_t number = 0; number < count; ++number) {
    zip_stat_t entry;
    require(zip_stat_index(archive, number, 0, &entry) == 0, zip_get_error(archive));
    std::string path = safe_path(entry.name);
    if (path.ends_with('/') || path == ".") continue;
    require(entry.size <= room,
            "it unpacks to more than " + std::to_string(limits.unpacked_bytes / mebibyte) + " MiB");
    room -= entry.size;
    index.insert_or_assign(std::move(path), entry);
  }
  return index;
}

std::string unpack(zip_t* archive, const zip_stat_t& entry) {
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file{
      zip_fopen_index(archive, entry.index, 0), zip_fclose};
  require(file != nullptr, zip_get_error(archive));
  std::string content(entry.size, '\0');
  const zip_int64_t size = zip_fread(file.get(), content.data(), content.size());
  // libzip checks the CRC only when a read reaches the end, so one more byte is asked for.
  char beyond = 0;
  const zip_int64_t excess = zip_fread(file.get(), &beyond, 1);
  require(size == std::ssize(content) && excess == 0,
          "the entry '" + std::string{entry.name} + "' is damaged");
  return content;
}

ZipFiles read(const Source& source, ZipLimits limits) {
  const Archive archive = open(source, ZIP_RDONLY);
  ZipFiles files;
  for (const auto& [path, entry] : index_of(archive.get(), limits)) {
    files.emplace(path, unpack(archive.get(), entry));
  }
  return files;
}

void add(zip_t* archive, const std::string& path, std::string_view content) {
  const Source source = source_of(content);
  const zip_int64_t index = zip_file_add(archive, path.c_str(), source.get(), ZIP_FL_ENC_GUESS);
  require(index >= 0, zip_get_error(archive));
  zip_source_keep(source.get());
  const bool is_packed_already = path.ends_with(".png") || path.ends_with(".ogg");
  const zip_int32_t method = is_packed_already ? ZIP_CM_STORE : ZIP_CM_DEFLATE;
  require(zip_set_file_compression(archive, index, method, deflate_level) == 0 &&
              zip_file_set_dostime(archive, index, fixed_time, fixed_date, 0) == 0,
          zip_get_error(archive));
}

std::string bytes_of(zip_source_t* source) {
  zip_stat_t facts;
  require(zip_source_stat(source, &facts) == 0 && zip_source_open(source) == 0,
          zip_source_error(source));
  std::string bytes(facts.size, '\0');
  require(zip_source_read(source, bytes.data(), bytes.size()) == std::ssize(bytes),
          zip_source_error(source));
  return bytes;
}

}  // namespace

ZipFiles read_zip(std::string_view bytes, ZipLimits limits) {
  // libzip would take empty input for a new archive.
  require(!bytes.empty(), "it is empty");
  return read(source_of(bytes), limits);
}

ZipFiles read_zip_file(const std::filesystem::path& path, ZipLimits limits) {
  return read(source_in(path), limits);
}

struct ZipReader::Opened {
  std::unique_ptr<zip_t, void (*)(zip_t*)> archive;
  std::map<std::string, zip_stat_t> index;
};

ZipReader::ZipReader(const std::filesystem::path& path, ZipLimits limits)
    : opened_(std::make_unique<Opened>(Opened{open(source_in(path), ZIP_RDONLY), {}})) {
  opened_->index = index_of(opened_->archive.get(), limits);
  for (const auto& [name, entry] : opened_->index) sizes_.emplace(name, entry.size);
}

ZipReader::~ZipReader() = default;

std::string ZipReader::read(const std::string& path) {
  return unpack(opened_->archive.get(), opened_->index.at(path));
}

std::string write_zip(const ZipFiles& files) {
  require(!files.empty(), "a zip needs at least one file");
  const Source target = source_of({});
  Archive archive = open(target, ZIP_TRUNCATE);
  for (const auto& [path, content] : files) add(archive.get(), path, content);
  require(zip_close(archive.get()) == 0, zip_get_error(archive.get()));
  // Closing the archive has already freed it.
  std::ignore = archive.release();
  return bytes_of(target.get());
}

}  // namespace rampart
