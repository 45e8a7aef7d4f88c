#include "protocol/codec/text_json.hpp"
#include "protocol/codec/text_nbt.hpp"
#include "support.hpp"

namespace rampart::protocol::test {
namespace {

Json as_nbt(const Text& text, std::string_view language = "") {
  Buffer out;
  append_text(out, text, {language});
  Reader in(out.bytes(), release_26_1, State::play);
  Json tree = read_nbt(in);
  REQUIRE(in.remaining() == 0);
  return tree;
}

Text phrase(std::vector<Phrase::Translation> translations, std::vector<TextArgument> arguments) {
  Text text;
  text.kind = Text::Kind::phrase;
  text.phrase = std::make_shared<Phrase>(Phrase{std::move(translations)});
  text.arguments = std::move(arguments);
  return text;
}

Text greeting(Text name) {
  return phrase({{"en", Text::pattern("Hi &a{name}")},
                 {"pt", Text::pattern("Olá {name}")},
                 {"pt_br", Text::pattern("Oi {name}")}},
                {{"name", std::move(name)}});
}

int depth_of(const Json& tree) {
  int deepest = 0;
  if (tree.is_structured()) {
    for (const Json& element : tree) deepest = std::max(deepest, 1 + depth_of(element));
  }
  return deepest;
}

/// The memory that a client's NbtAccounter charges for a tree, each kind of tag at its dearest.
std::size_t heap_of(const Json& tree) {
  if (tree.is_string()) return 36 + 2 * tree.get<std::string>().size();
  std::size_t total = 48;
  if (!tree.is_structured()) return total;
  for (const auto& entry : tree.items()) {
    total += heap_of(entry.value()) + (tree.is_object() ? 64 + 2 * entry.key().size() : 4);
  }
  return total;
}

TEST_CASE("a colour code ends the decorations before it, and other ampersands are text") {
  CHECK(Json::parse(to_json(Text::formatted("&lA&Cb §oc&r & &z{d}&"))) == R"({"text": "", "extra": [
    {"text": "A", "bold": true}, {"text": "b ", "color": "red"},
    {"text": "c", "color": "red", "italic": true}, {"text": " & &z{d}&"}]})"_json);
  CHECK(Text::formatted("&6gold") == Text("gold", Color::gold));
}

TEST_CASE("joined texts do not inherit from each other") {
  CHECK(as_nbt(Text("a", Color::red) + "b" + Text(3)) == R"({"text": "", "extra": [
    {"text": "a", "color": "red"}, {"text": "b"}, {"text": "3"}]})"_json);
}

TEST_CASE("a phrase falls back from the locale to its language to the first translation") {
  CHECK(greeting("Ana").plain("pt_br") == "Oi Ana");
  CHECK(greeting("Ana").plain("pt_pt") == "Olá Ana");
  CHECK(greeting("Ana").plain("de_de") == "Hi Ana");
}

TEST_CASE("an argument is text: its codes and braces mean nothing") {
  CHECK(greeting("&c{name}").plain() == "Hi &c{name}");
  CHECK(phrase({{"en", Text::pattern("{gone} {} {a b}")}}, {}).plain() == "{gone} {} {a b}");
}

TEST_CASE("an argument takes its placeholder's style unless it has its own") {
  CHECK(as_nbt(greeting("Ana"))["extra"][1] == R"({"text": "Ana", "color": "green"})"_json);
  CHECK(as_nbt(greeting({"Ana", Color::red}))["extra"][1]["color"] == "red");
}

TEST_CASE("encoding in a language equals encoding the localized text") {
  Text text = greeting(greeting("Ana")).colored(Color::gold).shows_on_hover(greeting("Bo"));
  text.children.push_back(Text::vanilla("chat.type.text", {greeting("Cy"), "x"}));
  CHECK(text.plain("pt_br") == "Oi Oi Anachat.type.text[Oi Cy, x]");
  for (const char* language : {"en_us", "pt_br"}) {
    CHECK(as_nbt(text, language) == as_nbt(text.localized(language)));
  }
}

TEST_CASE("components have vanilla's keys") {
  CHECK(as_nbt("plain") == "plain");
  CHECK(as_nbt(Text::vanilla("key", {1})) ==
        R"({"translate": "key", "with": [{"text": "1"}]})"_json);
  CHECK(as_nbt(Text("x").runs_command("/go").shows_on_hover("tip")) == R"({"text": "x",
    "click_event": {"action": "run_command", "command": "/go"},
    "hover_event": {"action": "show_text", "value": {"text": "tip"}}})"_json);
}

TEST_CASE("a section sign and broken UTF-8 do not reach a client") {
  CHECK(as_nbt("§khi \xff😀")["text"] == "\ufffdkhi \ufffd😀");
}

TEST_CASE("a click command keeps only what could be typed") {
  CHECK(as_nbt(Text("x").suggests_command("/a\n§b\x7f\xff é"))["click_event"] ==
        R"({"action": "suggest_command", "command": "/ab é"})"_json);
  CHECK_FALSE(as_nbt(Text("x").runs_command("\n")).contains("click_event"));
}

TEST_CASE("no list is empty") {
  CHECK(as_nbt(Text::vanilla("key")) == R"({"translate": "key"})"_json);
  CHECK(as_nbt(Text::formatted("&a").colored(Color::red)) ==
        R"({"text": "", "color": "red"})"_json);
}

TEST_CASE("text that is too deep or too large for a client is cut") {
  Text deep = "x";
  for (int level = 0; level < 600; ++level) deep = Text::vanilla("key", {std::move(deep)});
  CHECK(depth_of(as_nbt(deep)) < 512);

  const std::size_t length = GENERATE(1, 60'000);
  const Text part = Text::formatted("&a&l&o&n" + std::string(length, '"')).runs_command("/go");
  Text wide;
  wide.children.assign(length == 1 ? 20'000 : 50, part);
  CHECK(heap_of(as_nbt(wide)) < 2U << 20);
  CHECK(to_json(wide).size() < 262'144);
  CHECK(Json::accept(to_json(wide)));
}

TEST_CASE("JSON escapes what it must") {
  const std::string awkward = std::string("\"\\\n\t{[é😀") + '\0';
  CHECK(Json::parse(to_json(awkward))["text"] == awkward);
}

}  // namespace
}  // namespace rampart::protocol::test
