#pragma once

#include "server/host/hub/hub.hpp"

namespace rampart::server {

/// Carries out the commands for one kind of fixture. Any thread may use it.
class FixtureEditor {
 public:
  using Id = const std::string&;
  using Values = std::vector<std::pair<std::string, std::string>>;

  /// `command` is the name by which players know the kind.
  FixtureEditor(Hub& hub, FixtureKind kind, std::string command)
      : hub_(hub), say_(hub.parts().say), kind_(kind), command_(std::move(command)) {}

  std::vector<std::string> ids() const;
  void list(Sender& reader) const;
  void describe(Sender& reader, Id id) const;
  void visit(Player& player, Id id) const;

  void create(Sender& sender, Id id, const Values& values) const;
  void remove(Sender& sender, Id id) const;
  void set(Sender& sender, Id id, const Values& values) const;
  void unset(Sender& sender, Id id, const std::string& key) const;
  /// Adds a line to a key that has a list.
  void add(Sender& sender, Id id, const std::string& key, const std::string& value) const;
  /// Lines count from 1. Without a text, the line is removed.
  void set_line(Sender& sender, Id id, int number, const std::optional<std::string>& text) const;

 private:
  using SectionChange = std::function<void(YamlTree& section, YamlTree& entry)>;

  /// Changes a fixture that exists, if the sender may.
  void change(Sender& sender, Id id, std::string_view done, SectionChange change) const;
  /// Tells the sender if they may not give the key this value.
  bool admits(Sender& sender, std::string_view key, const std::string& value) const;
  /// Tells the reader if there is none.
  const Fixture* find(Sender& reader, const HubLayout& layout, Id id) const;
  Text phrase(std::string_view key, Id id) const;

  Hub& hub_;
  const Messages& say_;
  FixtureKind kind_;
  std::string command_;
};

}  // namespace rampart::server
