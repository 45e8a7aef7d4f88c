#include "server/base/log_folder.hpp"

#include <ctime>
#include <set>

#include "plugins/api/files.hpp"
#include "tests/unit/support/catch.hpp"
#include "tests/unit/support/scratch_folder.hpp"

namespace {

namespace fs = std::filesystem;
using rampart::server::log::Folder;
using Names = std::set<std::string>;

Folder::Time noon_of_march(int day) {
  std::tm local{.tm_hour = 12, .tm_mday = day, .tm_mon = 2, .tm_year = 130, .tm_isdst = -1};
  return std::chrono::system_clock::from_time_t(std::mktime(&local));
}

Names names_in(const fs::path& folder) {
  Names names;
  for (const fs::path& path : fs::directory_iterator{folder}) names.insert(path.filename());
  return names;
}

}  // namespace

TEST_CASE("a new day and 10 MiB each set the log aside, under the date of its lines") {
  const rampart::test::ScratchFolder logs;
  Folder folder{logs.path, 0, noon_of_march(1)};
  folder.append(std::string(10 << 20, 'a'), noon_of_march(1));
  CHECK(names_in(logs.path) == Names{"latest.log"});
  folder.append("second\n", noon_of_march(1));
  folder.append("third\n", noon_of_march(2));
  folder.append("late\n", noon_of_march(1));
  CHECK(names_in(logs.path) == Names{"2030-03-01-1.log.gz", "2030-03-01-2.log.gz", "latest.log"});
  CHECK(rampart::read_file(logs.path / "latest.log") == "third\nlate\n");
}

TEST_CASE("no number of restarts erases a log") {
  const rampart::test::ScratchFolder logs;
  for (int start = 0; start < 23; ++start) {
    Folder{logs.path, 0, noon_of_march(5)}.append("line\n", noon_of_march(5));
    fs::last_write_time(logs.path / "latest.log",
                        std::chrono::file_clock::from_sys(noon_of_march(4)));
  }
  CHECK(names_in(logs.path).size() == 23);
  CHECK(names_in(logs.path).contains("2030-03-04-22.log.gz"));
}

TEST_CASE("only logs that are older than the limit are deleted") {
  const rampart::test::ScratchFolder logs;
  Names kept{"2030-03-03-1.log.gz", "2030-03-01-notes.log.gz", "crashes.log", "latest.1.log"};
  for (const std::string& name : kept) std::ofstream{logs.path / name} << "old";
  std::ofstream{logs.path / "2030-03-02-7.log.gz"} << "old";
  const Folder folder{logs.path, 7, noon_of_march(10)};
  kept.insert("latest.log");
  CHECK(names_in(logs.path) == kept);
}

TEST_CASE("a log that cannot be set aside keeps its lines, and says why") {
  const rampart::test::ScratchFolder logs;
  Folder folder{logs.path, 0, noon_of_march(1)};
  fs::create_directories(logs.path / "latest.log.gz.part/in the way");
  folder.append("first\n", noon_of_march(1));
  folder.append("second\n", noon_of_march(2));
  CHECK(rampart::read_file(logs.path / "latest.log") ==
        "first\nCould not put the logs in order: Is a directory\nsecond\n");
}
