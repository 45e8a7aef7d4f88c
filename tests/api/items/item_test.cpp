#include <nlohmann/json.hpp>

#include "protocol/codec/item_stack.hpp"
#include "protocol/codec/reader.hpp"
#include "protocol/codec/writer.hpp"
#include "samples.hpp"
#include "server/storage/player_state.hpp"
#include "server/storage/stored_item.hpp"
#include "tests/unit/support/catch.hpp"

namespace rampart {
namespace {

using protocol::ItemComponent;

std::vector<ItemStack> all_samples() {
  using namespace item_samples;
  return {sword(), tunic(), potion(), head(), book(), filled_map()};
}

ItemStack read_creative(const protocol::Version& version, const auto& write) {
  protocol::Buffer bytes;
  protocol::Writer out(bytes, version, protocol::State::play, {});
  write(out);
  protocol::Reader in(bytes.bytes(), version, protocol::State::play);
  ItemStack item = protocol::read_untrusted_item(in);
  REQUIRE(in.remaining() == 0);
  return item;
}

ItemStack sent_back(const protocol::Version& version, const ItemStack& item) {
  return read_creative(version, [&](protocol::Writer& out) { out.untrusted(item); });
}

ItemStack stored_and_read(const ItemStack& item) {
  return server::belongings_from_json(server::to_json({.items = {{3, item}}})).items.at(3);
}

TEST_CASE("a tagged item stacks, unless it has a stack size or wears out") {
  CHECK(ItemStack{.type = Item::emerald, .tag = "coin"}.stack_limit() == 64);
  CHECK(ItemStack{.type = Item::diamond_sword, .stack_size = 99}.stack_limit() == 99);
  CHECK(ItemStack{.type = Item::stick, .max_damage = 5}.stack_limit() == 1);
}

TEST_CASE("durability is the type's, unless the item has its own") {
  CHECK(ItemStack{.type = Item::diamond_sword}.durability() == 1561);
  CHECK(ItemStack{.type = Item::stick}.durability() == 0);
  CHECK(item_samples::tunic().durability() == 1000);
  CHECK(item_samples::sword().durability() == 0);
}

TEST_CASE("enchantments are equal in any order, and level 0 removes one") {
  Enchantments levels{{Enchantment::power, 1}, {Enchantment::flame}, {Enchantment::power, 3}};
  CHECK((levels == Enchantments{{Enchantment::flame, 1}, {Enchantment::power, 3}}));
  const Enchantments copy = levels;
  levels.set(Enchantment::flame, 0);
  CHECK((levels == Enchantments{{Enchantment::power, 3}}));
  CHECK(levels.level(Enchantment::flame) == 0);
  CHECK(copy.level(Enchantment::flame) == 1);
  CHECK_THROWS_AS(levels.set(Enchantment::power, 256), std::invalid_argument);
}

TEST_CASE("a book is still used as an optional") {
  ItemStack item{.book = Book{"a"}};
  item.book = {.title = "b", .author = "c"};
  ItemStack copy = item;
  copy.book->title = "d";
  const std::optional<Book> book = item.book;
  CHECK(book->title == "b");
  copy.book = book;
  CHECK((copy == item && item.book == Book{"b", "c"} && item.book != std::nullopt));
  copy.book = {};
  item.book = std::nullopt;
  CHECK((!copy.book && !item.book.has_value()));
  CHECK_THROWS_AS(item.book.value(), std::bad_optional_access);
}

TEST_CASE("an item that is out of range or too large is refused") {
  const std::vector<StatusEffect> many_effects(65, {Effect::luck, 1});
  const ItemStack refused[] = {
      {.model = "Not A Model"},
      {.damage = -1},
      {.max_damage = -1},
      {.stack_size = 100},
      {.potion = PotionContents{.effects = {{Effect::speed, 20, 0}}}},
      {.potion = PotionContents{.effects = {{Effect::speed, -2}}}},
      {.potion = PotionContents{.effects = many_effects}},
      {.skin = HeadSkin{.textures = std::string(4097, 'a')}},
      {.skin = HeadSkin{.owner = "seventeen_letters"}},
      {.food = Food{1, std::numeric_limits<float>::infinity()}},
      {.consumable = Consumable{.duration = -1}},
      {.attributes = {{Attribute::armor, {"", 1}}}},
      {.attributes = {{Attribute::armor, {"a", std::nan("")}}}},
      {.can_break = std::vector(513, Block::stone)},
  };
  for (ItemStack item : refused) {
    item.type = Item::stone;
    CHECK_THROWS_AS(validate(item), std::invalid_argument);
    CHECK_THROWS_AS(sent_back(protocol::versions()[0], item), std::invalid_argument);
  }
}

TEST_CASE("others see an item's looks, and nothing of its tooltip") {
  ItemStack sword = item_samples::sword();
  sword.name = "Secret";
  sword.tag = "secret";
  CHECK((appearance_of(sword) == ItemStack{.type = Item::diamond_sword, .glint = true}));
  const ItemStack tunic = item_samples::tunic();
  CHECK((appearance_of(tunic) ==
         ItemStack{.type = tunic.type, .dye = tunic.dye, .trim = tunic.trim}));
  CHECK((appearance_of(item_samples::potion()) ==
         ItemStack{.type = Item::splash_potion, .potion = PotionContents{.color = Rgb{0x123456}}}));
  const ItemStack head = appearance_of(item_samples::head());
  CHECK((head.skin == item_samples::head().skin && head.consumable->effects.empty() && !head.food));
}

TEST_CASE("a head takes a profile's textures and name") {
  const Profile profile{{1, 2}, "Alice", {{"other", "a"}, {"textures", "b", "signed"}}};
  CHECK((HeadSkin::of(profile) == HeadSkin{"b", "Alice"}));
}

TEST_CASE("a creative client's item keeps every component, but no text") {
  for (const protocol::Version& version : protocol::versions()) {
    for (const ItemStack& item : all_samples()) {
      CAPTURE(version.protocol, name_of(item.type));
      ItemStack named = item;
      named.name = "Name";
      named.model = "a:b";
      CHECK((sent_back(version, named) == item));
      CHECK((protocol::as_read_from_client(named) == item));
    }
  }
}

TEST_CASE("every duration of a use survives being sent in seconds") {
  for (int ticks = 0; ticks < 200; ++ticks) {
    const ItemStack item{.type = Item::apple, .consumable = Consumable{ticks}};
    REQUIRE(sent_back(protocol::versions()[0], item).consumable->duration == ticks);
  }
}

TEST_CASE("a creative client's bad component is dropped, and the others are kept") {
  const std::pair<ItemComponent, std::vector<std::uint8_t>> bad[] = {
      {ItemComponent::max_stack_size, {100}},
      {ItemComponent::max_damage, {0xff, 0xff, 0xff, 0xff, 0x0f}},
      {ItemComponent::enchantments, {1, 99, 1}},
      {ItemComponent::enchantments, {2, 0, 1, 1, 0x80, 0x02}},
      {ItemComponent::trim, {0, 1}},
      {ItemComponent::dyed_color, {1, 2, 3}},
      {ItemComponent::unbreakable, {0}},
      {ItemComponent::food, {1, 0x7f, 0xc0, 0, 0, 0}},
      {ItemComponent::consumable, {0x7f, 0xc0, 0, 0, 1, 1, 0, 0}},
      {ItemComponent::can_break, {1, 1, 0, 1, 'a', 0, 0, 0, 0}},
      {ItemComponent::attribute_modifiers, {1, 0, 1, 'A', 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}},
  };
  for (const auto& each : bad) {
    CAPTURE(each.first);
    const ItemStack item = read_creative(protocol::versions()[0], [&](protocol::Writer& out) {
      out(/*count*/ std::uint8_t{1}, Item::bow, /*added*/ std::uint8_t{2}, std::uint8_t{});
      out(protocol::id_in(out.tables().components, each.first), each.second);
      out(protocol::id_in(out.tables().components, ItemComponent::damage),
          std::vector<std::uint8_t>{7});
    });
    CHECK((item == ItemStack{.type = Item::bow, .damage = 7}));
  }
}

TEST_CASE("an older client is not sent an attribute that it lacks") {
  const ItemAttribute old{Attribute::armor, {"a", 1}}, recent{Attribute::bounciness, {"b", 1}};
  const ItemStack item{.type = Item::stick, .attributes = {recent, old}};
  CHECK((sent_back(*protocol::find_version(775), item).attributes == SharedList{old}));
  CHECK((sent_back(*protocol::find_version(776), item) == item));
}

TEST_CASE("every component and every kind of text is stored") {
  for (const ItemStack& item : all_samples()) CHECK((stored_and_read(item) == item));
  const ItemStack named{.type = Item::stone, .name = item_samples::text()};
  CHECK(stored_and_read(named).name == named.name->localized({}));
  const ItemStack empty_parts{.type = Item::potion, .dye = Rgb{}, .potion = PotionContents{}};
  CHECK((stored_and_read(empty_parts) == empty_parts));
}

TEST_CASE("an item is stored by names, without the fields that it leaves out") {
  CHECK(server::stored::write_item(item_samples::tunic()) == R"({"id": "leather_chestplate",
    "count": 1, "max_damage": 1000, "dye": 16746497, "hidden": ["whole"],
    "trim": {"material": "gold", "pattern": "wild"}})"_json);
  CHECK_THROWS_WITH(
      server::stored::read_item(R"({"id": "bow", "count": 1, "enchantments": {"zap": 1}})"_json),
      "there is no enchantment called zap");
}

TEST_CASE("an item as the first release stored it opens whole, and is stored alike") {
  const auto row = R"({"id": "written_book", "count": 1, "tag": "relic", "glint": true,
    "model": "a:b", "name": {"text": "Relic", "color": 6, "bold": true},
    "lore": [{"translate": "key", "with": [{"text": "x"}]}],
    "book": {"title": "T", "author": "A", "pages": [
      {"text": "Page", "run": "/help", "suggest": "", "tooltip": {"text": "tip"}}]}})"_json;
  const ItemStack relic{
      .type = Item::written_book,
      .name = Text::formatted("&6&lRelic"),
      .lore = {Text::vanilla("key", {"x"})},
      .tag = "relic",
      .book = Book{"T", "A", {Text("Page").runs_command("/help").shows_on_hover("tip")}},
      .glint = true,
      .model = "a:b"};
  CHECK((server::stored::read_item(row) == relic));
  CHECK(server::stored::write_item(relic) == row);
}

}  // namespace
}  // namespace rampart
