#include <algorithm>
#include <stdexcept>

#include "plugins/api/files.hpp"
#include "server/host/access/access_list.hpp"
#include "server/host/access/permissions.hpp"
#include "tests/fuzz/target.hpp"

namespace rampart::fuzz {
namespace {

using server::AccessList;

/// After the four kinds of list.
enum Choice : std::uint8_t { permissions = 4, language_line, choices };

bool accepts_list(AccessList::Kind kind, std::string_view text) {
  write_file(scratch_folder() / AccessList::file_name(kind), text);
  const auto open = [kind] { return AccessList{scratch_folder(), kind, 4}; };
  auto list = unless_refused<std::runtime_error>(open);
  if (!list) return false;
  // These remove one player's entries, wherever they stand, and add another's at the end.
  const auto& own = list->entries();
  const server::ListEntry middle = own.empty() ? server::ListEntry{} : own[own.size() / 2];
  list->change({middle.id, middle.name}, [](AccessList::Entries& entries) {
    entries.clear();
    return true;
  });
  list->change([](AccessList::Entries& entries) {
    entries.push_back({.name = "Bob"});
    return true;
  });
  const auto same = [](const server::ListEntry& one, const server::ListEntry& other) {
    return one.id == other.id && one.name == other.name;
  };
  expect(std::ranges::equal(list->entries(), open().entries(), same),
         "a saved list has the same players");
  for (const server::ListEntry& entry : list->entries()) {
    expect(!list->all_for({entry.id, entry.name}).empty(), "each entry is found");
  }
  return true;
}

bool accepts_permissions(const std::string& yaml) {
  const auto read = unless_refused<std::runtime_error>([&] { return server::Permissions{yaml}; });
  if (!read) return false;
  const server::Grants grants = read->grants_of({.name = "Alice"}, 0);
  std::ignore = grants.allow("eternaltd.admin.reload");
  return true;
}

bool accepts_line(std::string_view line) {
  std::ignore = Text::pattern(line).plain();
  return true;
}

}  // namespace

bool accepts(std::string_view input) {
  const std::size_t choice = take_choice(input, choices);
  if (choice == permissions) return accepts_permissions(std::string{input});
  if (choice == language_line) return accepts_line(input);
  return accepts_list(static_cast<AccessList::Kind>(choice), input);
}

std::vector<std::string> seeds() {
  using enum AccessList::Kind;
  const std::string alice = R"([{"uuid":"069a79f4-44e9-4726-a5be-fca90e38aaf5","name":"Alice")";
  const std::string ban = R"(,"created":"2020-01-31 18:00:00 +0100","source":"Server",)"
                          R"("expires":"2999-01-31 18:00:00 -0300","reason":"\u00e9 \"a\""}])";
  return {with_choice(operators, alice + R"(,"level":"4","bypassesPlayerLimit":true}])"),
          with_choice(whitelist, alice + "}]"),
          with_choice(banned_players, alice + ban),
          with_choice(banned_players,
                      R"(["Carol" /* , */, {"name":"Dave","expires":"1 May 2999 6:30 pm UTC"}])"),
          with_choice(banned_ips, R"([{"ip":"2001:db8::1")" + ban),
          with_choice(permissions, committed("config/server/permissions.yml")),
          with_choice(permissions,
                      "groups:\n  default: &a [a.*, -a.b]\n  b: [group.default, '*']\nplayers:\n  "
                      "Alice: [group.b]\n"),
          with_choice(language_line, "&a&lHi {player}, &#ff8800é && {{ &r")};
}

}  // namespace rampart::fuzz
