#pragma once

#include <cstddef>
#include <string_view>

#include "protocol/types/text.hpp"

namespace rampart::markup {

/// Says what has a meaning besides the codes that start with `§`.
struct Syntax {
  bool tags = true;
  /// These are `&a` and the like.
  bool short_codes = true;
  /// These are `&#rrggbb` and `&x&r&r&g&g&b&b`.
  bool rgb_codes = true;
  bool placeholders = false;
};

/// Tags past these limits stay text. Colours and decorations do not count as nesting.
inline constexpr std::size_t max_tags = 2048, max_nesting = 24;

/// Never fails, since what it cannot read stays text. The time is linear in the length.
///
/// Markup is MiniMessage's tags and the formatting codes, in any mix:
///
///     <red> <#ff8800> <color:red> &c §c &#ff8800 &x&f&f&8&8&0&0
///     <bold> <italic> <underlined> <strikethrough> <obfuscated> <!italic> &l &o &n &m &k
///     <gradient:red:#0000ff> <rainbow> <transition:red:blue:0.3> <shadow:black:0.5>
///     <click:run_command:/hub> <hover:show_text:'<red>Tip'> <insert:words>
///     <font:uniform> <key:key.jump> <lang:block.minecraft.stone> <newline> <reset> &r
///
/// A click may also be `suggest_command`, `open_url`, `copy_to_clipboard` or `change_page`. Put an
/// argument in quotes if it holds `:`, `<` or `>`, but for the `://` of a link. A code lasts until
/// the tag around it ends. Write `\<red>` to show a tag.
///
/// These differ from MiniMessage on purpose. Its other tags, its other kinds of hover and a colour
/// without six digits stay text. A backslash in a line without tags escapes nothing. Codes with `§`
/// are read, where MiniMessage refuses them.
Text parse(std::string_view source, Syntax syntax);

}  // namespace rampart::markup
