#include <algorithm>

#include "protocol/codec/frames.hpp"
#include "server/maps/entities/entity_reader.hpp"
#include "server/maps/entity_frames.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/unit/anvil/entity_samples.hpp"
#include "tests/unit/anvil/snbt.hpp"

// The input is a release and an entity's NBT, which also stands for the file of each map's picture.
// Whatever is read of it must be fit to send.
namespace rampart::fuzz {
namespace {

using namespace test::entity_samples;

constexpr std::int32_t releases[] = {v1_8, v1_12, v1_16, v1_20_4, v1_21_4, v26_1, v26_3};

bool is_one_line(const std::string& line) {
  return std::ranges::all_of(line, [](char letter) { return letter >= ' ' && letter <= '~'; });
}

bool has_no_actions(const Text& text) {
  if (text.actions &&
      *text.actions != Text::Actions{.font = text.actions->font, .shadow = text.actions->shadow}) {
    return false;
  }
  return std::ranges::all_of(text.children, has_no_actions) &&
         std::ranges::all_of(text.arguments, has_no_actions, &TextArgument::value);
}

}  // namespace

bool accepts(std::string_view input) {
  const std::int32_t release = releases[take_choice(input, std::size(releases))];
  server::anvil::NbtDocument document;
  const auto root = unless_refused<std::runtime_error>(
      [&] { return &document.parse(protocol::bytes_of(input)); });
  if (!root) return false;

  std::vector<std::string> lines;
  server::anvil::Warnings warnings{lines};
  server::saved::EntityReader reader{{{-99, 0, -99}, {99, 0, 99}},
                                     warnings,
                                     [&](const std::string&, const auto& visit) { visit(**root); }};
  reader.read(**root, release);
  expect(std::ranges::all_of(reader.report_left_out(), is_one_line),
         "a note is one printable line");
  const std::vector<StaticEntity> entities = reader.take();
  expect(std::ranges::all_of(lines, is_one_line), "a warning is one printable line");
  for (const StaticEntity& entity : entities) {
    const auto* text = std::get_if<Boxed<Text>>(entity.find(MetaField::displayed_text));
    expect(text == nullptr || has_no_actions(**text), "a text does nothing");
  }
  protocol::Deflater deflater;
  const server::EntityFrames frames{{}, entities, protocol::no_compression, deflater};
  return !frames.ids().empty();
}

std::vector<std::string> seeds() {
  std::vector<std::string> inputs;
  for (const auto& [data_version, snbt] : all) {
    const auto release = std::ranges::find(releases, data_version) - std::begin(releases);
    inputs.push_back(with_choice(release, test::file_of(test::Snbt::parse(snbt))));
  }
  return inputs;
}

}  // namespace rampart::fuzz
