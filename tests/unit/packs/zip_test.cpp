#include "plugins/api/zip.hpp"

#include "plugins/api/files.hpp"
#include "plugins/api/sha1.hpp"
#include "tests/unit/support/catch.hpp"
#include "tests/unit/support/failure.hpp"
#include "tests/unit/support/scratch_folder.hpp"

namespace rampart {
namespace {

const ZipFiles files{{"a/é.txt", std::string(2 * mebibyte, 'x')}, {"empty", ""}};

std::string refusal(std::string_view zip, ZipLimits limits = {}) {
  return test::failure_of([&] { read_zip(zip, limits); });
}

TEST_CASE("SHA-1 is that of FIPS 180, however the bytes are cut") {
  Sha1 hash;
  for (const char* piece : {"a", "", "bc"}) hash.add(piece);
  const std::string digest = std::move(hash).finish();
  CHECK(digest == "a9993e364706816aba3e25717850c26c9cd0d89d");
  CHECK(sha1_of("") == "da39a3ee5e6b4b0d3255bfef95601890afd80709");
}

TEST_CASE("a zip reads back from bytes and from a file, and is dated 1 January 2000") {
  const std::string zip = write_zip(files);
  const test::ScratchFolder folder;
  write_file(folder.path / "a.zip", zip);
  CHECK((read_zip(zip) == files && read_zip_file(folder.path / "a.zip") == files));
  CHECK(zip.substr(10, 4) == std::string("\x00\x60\x21\x28", 4));
}

TEST_CASE("a zip with a path that leads out is refused, and other paths are made plain") {
  for (const char* path : {"../a", "a/../../b", "/etc/a", "..\\a", "a/.."}) {
    CHECK_MENTIONS(refusal(write_zip({{path, "x"}})), "leads out of the zip");
  }
  CHECK(read_zip(write_zip({{"./a//b", "1"}, {"c\\d", "2"}, {"folder/", ""}})) ==
        ZipFiles{{"a/b", "1"}, {"c/d", "2"}});
}

TEST_CASE("a zip past a limit is refused, even if its index understates a size") {
  std::string zip = write_zip(files);
  CHECK(refusal(zip, {.entries = 1}) == "it has more than 1 entries");
  CHECK(refusal(zip, {.unpacked_bytes = mebibyte}) == "it unpacks to more than 1 MiB");
  constexpr std::size_t offset_of_size = 24;
  zip.replace(zip.find("PK\x01\x02") + offset_of_size, 4, "\x10\0\0\0", 4);
  CHECK_MENTIONS(refusal(zip), "is damaged");
}

TEST_CASE("a zip that is cut off, altered or empty is refused") {
  std::string zip = write_zip(files);
  CHECK(refusal(zip.substr(0, zip.size() / 2)) == "Not a zip archive");
  CHECK(refusal("") == "it is empty");
  constexpr std::size_t offset_of_crc = 16;
  zip[zip.find("PK\x01\x02") + offset_of_crc] ^= 1;
  CHECK(refusal(zip) == "the entry 'a/é.txt' is damaged");
}

}  // namespace
}  // namespace rampart
