#include "plugins/refuge/files/readers.hpp"

namespace rampart::refuge {
namespace {

void add_needs(const Entry& entry, bool has_place, const References& references,
               const Content& content, std::vector<Need>& needs) {
  using enum Need::Kind;
  const auto kind = entry.key_one_of<Need::Kind>(need_names);
  if (!has_place && (kind == brings || kind == power || kind == clear)) {
    entry.fail("only a step with a place can need this");
  }
  const auto add_each = [&](Sort sort) {
    for (const Entry& each : entry.members()) {
      needs.push_back({kind, references.key(sort, each), each.whole(1, 100)});
    }
  };
  switch (kind) {
    case has:
    case brings:
      return add_each(Sort::part);
    case made:
      return add_each(Sort::recipe);
    case used:
    case built:
      return add_each(Sort::item);
    case trust:
      return add_each(Sort::survivor);
    case in_refuge:
      for (const Entry& each : entry.members()) {
        each.key_one_of<Role>(role_names);
        needs.push_back({kind, each.key(), each.whole(1, 200)});
      }
      return;
    case clear:
      if (entry.flag()) needs.push_back({kind});
      return;
    case cleansed:
      return needs.push_back({kind, {}, entry.whole(1, 2 * std::ssize(corruption_names))});
    case settlers:
      return needs.push_back({kind, {}, entry.whole(1, std::ssize(content.survivors))});
    case taken_apart:
    case power:
      return needs.push_back({kind, {}, entry.whole(1, 100)});
  }
}

std::vector<Need> read_needs(const Entry& owner, bool has_place, const References& references,
                             const Content& content) {
  std::vector<Need> needs;
  const auto entries = owner.find("needs");
  if (!entries) return needs;
  for (const Entry& entry : entries->members()) {
    add_needs(entry, has_place, references, content, needs);
  }
  if (needs.size() > 7) entries->fail("the sidebar has room for 7 needs");
  return needs;
}

Step read_step(const Entry& entry, const References& references, const Content& content) {
  entry.allow_only(
      {"title", "hint", "text", "lesson", "skill_point", "place", "needs", "guards", "teaches"});
  Step step{.id = entry.key_as_id(),
            .title = entry["title"].phrase(),
            .hint = entry["hint"].phrase(),
            .is_lesson = entry.flag_or("lesson", false),
            .gives_skill_point = entry.flag_or("skill_point", false),
            .guards = references.amounts(Sort::creature, entry.find("guards")),
            .teaches = references.list(Sort::recipe, entry.find("teaches"))};
  if (const auto text = entry.find("text")) step.text = text->phrase();
  if (const auto place = entry.find("place")) step.place = place->one_of<Place>(place_names);
  if (step.place && step.is_lesson) entry["place"].fail("a lesson cannot have a place");
  if (!step.place && !step.guards.empty()) entry["guards"].fail("guards need a place");
  step.needs = read_needs(entry, step.place.has_value(), references, content);
  return step;
}

}  // namespace

void read_story(const Entry& file, const References& references, Content& content) {
  file.allow_only({"prologue", "steps", "endings"});
  Story& story = content.story;
  story.prologue = file["prologue"].phrase();
  for (const Entry& entry : file["steps"].members()) {
    story.steps.push_back(read_step(entry, references, content));
  }
  const Entry endings = file["endings"];
  for (const Entry& entry : endings.members()) entry.key_one_of<Ending>(ending_names);
  for (std::size_t index = 0; index < ending_names.size(); ++index) {
    const Entry entry = endings[ending_names[index]];
    entry.allow_only({"title", "offer", "text", "needs"});
    story.finales[index] = {entry["title"].phrase(), entry["offer"].phrase(),
                            entry["text"].phrase(), read_needs(entry, true, references, content)};
  }
}

}  // namespace rampart::refuge
