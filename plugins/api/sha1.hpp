#pragma once

#include <memory>
#include <string>
#include <string_view>

struct evp_md_ctx_st;

namespace rampart {

/// The checksum by which clients know a resource pack, of bytes that arrive in pieces.
class Sha1 {
 public:
  Sha1();

  void add(std::string_view bytes);
  /// 40 lower-case hexadecimal digits.
  std::string finish() &&;

 private:
  std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> context_;
};

std::string sha1_of(std::string_view bytes);

}  // namespace rampart
