/// @file
/// What `rewriteWeaponFile` takes and gives. This header does not need toml++.
#pragma once
#include <string>

namespace quickswap {

/// A weapon that has a new name, and keeps its place and its comments.
struct WeaponRename {
  std::string from;  ///< its name in the old text
  std::string to;    ///< its name in the new settings
};

/// A file's new text, or why there is none. True on success.
struct RewriteResult {
  std::string text;   ///< empty after a failure
  std::string error;  ///< empty on success

  /// Whether it succeeded.
  explicit operator bool() const { return error.empty(); }
  /// The cause, for a log. It lasts as long as this result.
  const char* message() const { return error.empty() ? "no error" : error.c_str(); }
};

}  // namespace quickswap
