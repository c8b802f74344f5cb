// The words and values of one line, read from left to right. Part of the reader.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "support/vocabulary.hpp"

namespace scenario {

// Thrown for a bad line. The reader turns it into an Error, so it never reaches a caller.
struct BadLine : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Throws "expected ..., found ...". An empty `found` is the end of the line.
[[noreturn]] void failExpecting(std::string_view expected, std::string_view found);

bool sameKeyword(std::string_view word, std::string_view keyword);

template <class Value, std::size_t Count>
std::string listed(const Keywords<Value, Count>& table) {
  std::string list;
  for (const Keyword<Value>& keyword : table) {
    if (!list.empty()) list += &keyword == &table.back() ? " or " : ", ";
    list += keyword.text;
  }
  return list;
}

// Each method that returns a plain value throws BadLine if the line does not hold one. `stop` lists the characters
// that end a word besides a space.
class Words {
 public:
  // Drops the comment, and throws if the rest is not text. The line must outlive this.
  explicit Words(std::string_view line);

  bool done() const { return at_ == text_.size(); }
  void expectDone() const;

  std::string_view peek(std::string_view stop = {}) const;
  std::string_view next(std::string_view stop = {});

  // The next word, in which a `#` need not start a comment: rifle#2.
  std::string_view name();

  // These pass over the keyword or sign if it comes next.
  bool accept(std::string_view keyword);
  bool acceptSign(std::string_view sign);

  template <class Value, std::size_t Count>
  std::optional<Value> accept(const Keywords<Value, Count>& table, std::string_view stop = {}) {
    const std::string_view word = peek(stop);
    for (const Keyword<Value>& keyword : table) {
      if (!sameKeyword(word, keyword.text)) continue;
      skip(word.size());
      return keyword.value;
    }
    return std::nullopt;
  }

  template <class Value, std::size_t Count>
  Value choose(const Keywords<Value, Count>& table, std::string_view stop = {}) {
    const std::optional<Value> value = accept(table, stop);
    if (!value) failExpecting(listed(table), peek());
    return *value;
  }

  int number(std::string_view what, int low = std::numeric_limits<int>::min(),
             int high = std::numeric_limits<int>::max(), std::string_view stop = {});

  // A value that the key takes. `rate` is the worth of a time in ticks.
  quickswap::SettingValue value(const quickswap::SettingInfo& key, quickswap::TickRate rate);

  quickswap::TickRate rate();

 private:
  void append(std::string_view part);
  void skip(std::size_t count);

  std::string text_;  // with one space between words, and none before them
  std::size_t at_ = 0;
  std::string_view comment_;  // from the first `#` on
};

}  // namespace scenario
