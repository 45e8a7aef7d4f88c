#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

namespace models {

/// Collects what a model's file has and a client is not shown, for one warning.
class LeftOut {
 public:
  /// `kind` is a literal that can follow "is shown without its".
  void add(const char* kind, std::string_view name);

  bool empty() const { return names_.empty(); }
  /// Returns such as "meshes (cape, orb); untextured faces of cubes (body)".
  std::string text() const;

 private:
  std::map<std::string_view, std::set<std::string>> names_;
};

}  // namespace models
