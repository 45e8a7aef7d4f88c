#include "plugins/refuge/files/readers.hpp"

namespace rampart::refuge {
namespace {

Survivor::Request read_request(const Entry& entry, const References& references) {
  entry.allow_only({"asks", "thanks", "wants", "teaches"});
  return {entry.key_as_id(), entry["asks"].phrase(), entry["thanks"].phrase(),
          references.amounts(Sort::part, entry["wants"]),
          references.list(Sort::recipe, entry.find("teaches"))};
}

Survivor::Trade read_trade(const Entry& entry, const References& references) {
  entry.allow_only({"price", "ware"});
  const auto only = [&](const Entry& side) {
    const std::vector<Amount> amounts = references.amounts(Sort::item, side);
    if (amounts.size() != 1) side.fail("it must be one item and its count");
    return amounts.front();
  };
  return {only(entry["price"]), only(entry["ware"])};
}

Survivor::Answer read_answer(const Entry& entry, const References& references) {
  entry.allow_only({"says", "reply", "trust"});
  Survivor::Answer answer{entry["says"].phrase(), entry["reply"].phrase()};
  for (const Entry& change : entry["trust"].members()) {
    answer.trust[references.key(Sort::survivor, change)] = change.whole(-100, 100);
  }
  return answer;
}

Survivor read_survivor(const Entry& entry, const References& references) {
  entry.allow_only({"name", "camp", "coat", "holds", "likes", "help", "supplies", "greeting",
                    "coldness", "confession", "question", "answers", "requests", "trades"});
  Survivor survivor{.id = entry.key(),
                    .camp = entry["camp"].one_of<Camp>(camp_names),
                    .name = entry["name"].phrase(),
                    .greeting = entry["greeting"].phrase(),
                    .coldness = entry["coldness"].phrase(),
                    .confession = entry["confession"].phrase(),
                    .question = entry["question"].phrase(),
                    .coat = entry["coat"].color(),
                    .holds = entry["holds"].vanilla<Item>(),
                    .likes = references.list(Sort::item, entry["likes"]),
                    .help = entry["help"].one_of<Help>(help_names)};
  if (survivor.likes.empty()) entry["likes"].fail("lost trust could never be won back without one");
  if (survivor.help == Help::supplies) {
    survivor.supplies = references.value(Sort::table, entry["supplies"]);
  }
  for (const Entry& each : entry["requests"].members()) {
    survivor.requests.push_back(read_request(each, references));
  }
  for (const Entry& each : entry["trades"].elements()) {
    survivor.trades.push_back(read_trade(each, references));
  }
  if (survivor.trades.size() > 45) entry["trades"].fail("a survivor has at most 45");
  for (const Entry& each : entry["answers"].elements()) {
    survivor.answers.push_back(read_answer(each, references));
  }
  if (survivor.answers.empty()) entry["answers"].fail("the question needs an answer");
  return survivor;
}

}  // namespace

void read_survivors(const Entry& file, const References& references, Content& content) {
  std::set<Camp> taken;
  for (const Entry& entry : file.members()) {
    content.survivors.push_back(read_survivor(entry, references));
    if (!taken.insert(content.survivors.back().camp).second) {
      entry["camp"].fail("another survivor lives there");
    }
  }
}

}  // namespace rampart::refuge
