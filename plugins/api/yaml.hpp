#pragma once

#include <yaml-cpp/yaml.h>

#include <stdexcept>
#include <string>

// For those who link yaml-cpp themselves.
namespace rampart {

/// `YAML::Load` without its two silent losses: it reads only the first of several documents, and
/// lets a comment run on past a lone carriage return.
inline YAML::Node parse_yaml(std::string text) {
  for (std::size_t index = 0; index < text.size(); ++index) {
    if (text[index] == '\r' && text[index + 1] != '\n') text[index] = '\n';
  }
  auto documents = YAML::LoadAll(text);
  while (!documents.empty() && documents.back().IsNull()) documents.pop_back();
  if (documents.size() > 1) {
    throw std::runtime_error("line " + std::to_string(documents[1].Mark().line + 1) +
                             ": a second document starts here; remove the --- above it");
  }
  return documents.empty() ? YAML::Node{} : documents.front();
}

}  // namespace rampart
