#include "plugins/packs/mix/java_zip.hpp"

#include <algorithm>

#include "tests/unit/support/catch.hpp"
#include "tests/unit/support/failure.hpp"

// The expected results are those of Java 25's ZipFile for zips with the same tricks.
namespace packs {
namespace {

using rampart::ZipFiles;

/// The first is stored, and the others are deflated.
ZipFiles sample_files() {
  return {{"a.png", "stored"}, {"b.json", std::string(200, 'b')}, {"c.json", std::string(99, 'c')}};
}

constexpr std::string_view local = "PK\3\4", central = "PK\1\2", ending = "PK\5\6";

/// Writes `bytes` at `offset` in every record with that signature.
std::string forged(std::string zip, std::string_view signature, std::size_t offset,
                   const std::string& bytes) {
  for (auto at = zip.find(signature); at != zip.npos; at = zip.find(signature, at + 1)) {
    zip.replace(at + offset, bytes.size(), bytes);
  }
  return zip;
}

std::string renamed(std::string zip, std::string_view name, std::string_view other) {
  return zip.replace(zip.rfind(name), name.size(), other);
}

TEST_CASE("a protected zip is read whatever it claims in the fields that Java ignores") {
  const std::string sound = rampart::write_zip(sample_files()), zeros(12, '\0');
  const std::map<std::string, std::string> tricks{
      {"CRCs of 0", forged(sound, central, 16, zeros.substr(0, 4))},
      {"false CRCs", forged(sound, central, 16, "abcd")},
      {"sizes of 0", forged(sound, central, 24, zeros.substr(0, 4))},
      {"huge sizes", forged(sound, central, 24, "\x7f\xff\xff\xff")},
      {"other disks", forged(forged(sound, central, 34, "\xfe\xff"), ending, 4, "\xff\xff")},
      {"no count", forged(sound, ending, 8, zeros.substr(0, 4))},
      {"empty local headers", forged(forged(sound, local, 4, zeros), local, 14, zeros)},
      {"false local names", forged(sound, local, 30, "xx")},
      {"a false start", std::string{ending} + sound},
      {"bytes after the end", sound + "PK\5\6" + std::string(30, 'x')}};
  for (const auto& [trick, zip] : tricks) {
    INFO(trick);
    const JavaZip read = read_like_java(zip, {});
    CHECK(read.files == sample_files());
    CHECK(read.suspect.empty());
  }
}

TEST_CASE("a file may pose as a folder, and of two with one name the later counts") {
  const std::string zip =
      rampart::write_zip({{"a1", "1"}, {"a2", "2"}, {"a3_", "3"}, {"b4_", "4"}, {"c5_", ""}});
  const std::string forgery =
      renamed(renamed(renamed(renamed(zip, "a2", "a1"), "a3_", "a1/"), "b4_", "b4/"), "c5_", "c5/");
  CHECK(read_like_java(forgery, {}).files == ZipFiles{{"a1", "2"}, {"b4", "4"}});
}

TEST_CASE("damage costs only the entry that has it, and is named") {
  std::string zip = rampart::write_zip(sample_files());
  CHECK(read_like_java(renamed(zip, "stored", "Stored"), {}).suspect ==
        std::vector<std::string>{"a.png"});
  zip[zip.rfind(local)] = '?';
  const JavaZip read = read_like_java(zip, {});
  CHECK(read.unreadable == std::vector<std::string>{"c.json"});
  CHECK(read.files.size() == 2);
  CHECK_THROWS(read_like_java(zip.substr(0, zip.size() - 1), {}));
}

TEST_CASE("a zip that lies about its size is still held to the limits") {
  const std::string zip =
      rampart::write_zip({{"a", std::string(rampart::mebibyte + 1, 'a')}, {"b", ""}});
  for (const std::string& each : {zip, forged(zip, central, 24, std::string(4, '\0'))}) {
    CHECK(rampart::test::failure_of([&] { read_like_java(each, {2, rampart::mebibyte}); }) ==
          "it unpacks to more than 1 MiB");
  }
  CHECK_THROWS(read_like_java(forged(zip, ending, 8, std::string(4, '\0')), {.entries = 1}));
}

}  // namespace
}  // namespace packs
