#include "support/words.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/text.hpp"

namespace scenario {
namespace {

constexpr std::int64_t perSecond = 1'000'000;
constexpr std::int64_t perMillisecond = 1'000;

// Digits only. A huge number stops growing, well past every limit and well short of overflow.
std::optional<std::int64_t> wholeNumber(std::string_view digits) {
  if (digits.empty()) return std::nullopt;
  std::int64_t value = 0;
  for (const char digit : digits) {
    if (digit < '0' || digit > '9') return std::nullopt;
    value = std::min(value * 10 + (digit - '0'), perSecond * perSecond);
  }
  return value;
}

std::optional<std::int64_t> signedNumber(std::string_view word) {
  const bool negative = word.substr(0, 1) == "-";
  if (negative || word.substr(0, 1) == "+") word.remove_prefix(1);
  const std::optional<std::int64_t> size = wholeNumber(word);
  return size && negative ? -*size : size;
}

// A decimal times `scale`, a power of ten, to the nearest. No floating point, so that every machine reads the same.
std::optional<std::int64_t> scaledDecimal(std::string_view word, std::int64_t scale) {
  const std::size_t point = std::min(word.find_first_of(".,"), word.size());
  const std::string_view whole = word.substr(0, point);
  const std::string_view fraction = word.substr(std::min(point + 1, word.size()));
  if (!wholeNumber(std::string{whole}.append(fraction))) return std::nullopt;
  std::int64_t value = wholeNumber(whole).value_or(0) * scale;
  for (const char digit : fraction) {
    if (scale == 1) return digit >= '5' ? value + 1 : value;
    scale /= 10;
    value += (digit - '0') * scale;
  }
  return value;
}

bool removeUnit(std::string_view& word, std::string_view unit) {
  if (word.size() < unit.size() || !sameKeyword(word.substr(word.size() - unit.size()), unit)) return false;
  word.remove_suffix(unit.size());
  return true;
}

std::optional<std::int64_t> microsecondsIn(std::string_view word, quickswap::TickRate rate) {
  if (removeUnit(word, "ms")) return scaledDecimal(word, perMillisecond);
  if (removeUnit(word, "t")) {
    const std::optional<std::int64_t> count = wholeNumber(word);
    if (!count) return std::nullopt;
    const auto bounded = static_cast<int>(std::min<std::int64_t>(*count, std::numeric_limits<int>::max()));
    const quickswap::Duration duration = quickswap::ticks(bounded, rate);
    return quickswap::validate(duration) ? duration.microseconds() : std::numeric_limits<std::int64_t>::max();
  }
  removeUnit(word, "s");
  return scaledDecimal(word, perSecond);
}

std::string_view beforeComment(std::string_view text) { return text.substr(0, text.find('#')); }

// Removes the spaces that come first, and then a word, which it returns. The text may be broken.
std::string_view takeWord(std::string_view& text) {
  const auto skipWhile = [&](bool space) {
    for (std::string_view rest = text; !rest.empty() && isSpace(takeCharacter(rest)) == space;) text = rest;
  };
  skipWhile(true);
  const std::string_view from = text;
  skipWhile(false);
  return from.substr(0, from.size() - text.size());
}

// `ending` is what is glued to a name, from its `#` on. With plain words after it, it is a comment.
bool endsName(std::string_view ending, std::string_view after) {
  if (ending.find('=') != std::string_view::npos) return false;
  if (ending.find_first_of("0123456789") == 1 || after.find('=') != std::string_view::npos) return true;
  const std::string_view word = takeWord(after);
  return word.empty() || (sameKeyword(word, "alt") && takeWord(after).empty());
}

}  // namespace

void failExpecting(std::string_view expected, std::string_view found) {
  throw BadLine{fmt::format("expected {}, found {}", expected, found.empty() ? "the end of the line" : quote(found))};
}

bool sameKeyword(std::string_view word, std::string_view keyword) {
  return std::equal(word.begin(), word.end(), keyword.begin(), keyword.end(), [](char typed, char lowerCase) {
    return (typed >= 'A' && typed <= 'Z' ? typed - 'A' + 'a' : typed) == lowerCase;
  });
}

Words::Words(std::string_view line) : comment_{line.substr(beforeComment(line).size())} { append(beforeComment(line)); }

void Words::append(std::string_view part) {
  for (std::string_view rest = part; !rest.empty();) {
    const std::string_view from = rest;
    const char32_t character = takeCharacter(rest);
    if (isSpace(character)) {
      if (!text_.empty() && text_.back() != ' ') text_ += ' ';
    } else if (character == notText) {
      throw BadLine{"expected text saved as UTF-8 or UTF-16, found bytes that are neither"};
    } else if (isControl(character)) {
      throw BadLine{fmt::format("expected text, found the control character U+{:04X}", std::uint32_t{character})};
    } else {
      text_ += from.substr(0, from.size() - rest.size());
    }
  }
}

void Words::expectDone() const {
  if (!done()) failExpecting("the end of the line", peek());
}

std::string_view Words::peek(std::string_view stop) const {
  const std::string_view rest = std::string_view{text_}.substr(at_);
  const std::string_view word = rest.substr(0, rest.find(' '));
  return word.substr(0, word.find_first_of(stop));
}

std::string_view Words::next(std::string_view stop) {
  const std::string_view word = peek(stop);
  skip(word.size());
  return word;
}

std::string_view Words::name() {
  const bool touchesComment = !done() && at_ + peek().size() == text_.size() && !comment_.empty();
  if (touchesComment) {
    std::string_view after = comment_;
    const std::string_view ending = takeWord(after);
    if (endsName(ending, beforeComment(after))) {
      append(ending);
      append(beforeComment(after));
      comment_ = {};
    }
  }
  return next();
}

bool Words::accept(std::string_view keyword) {
  if (!sameKeyword(peek(), keyword)) return false;
  skip(keyword.size());
  return true;
}

bool Words::acceptSign(std::string_view sign) {
  if (text_.compare(at_, sign.size(), sign) != 0) return false;
  skip(sign.size());
  return true;
}

int Words::number(std::string_view what, int low, int high, std::string_view stop) {
  const std::optional<std::int64_t> value = signedNumber(peek(stop));
  if (!value || *value < low || *value > high) {
    failExpecting(fmt::format("{} (a whole number from {} to {})", what, low, high), peek());
  }
  next(stop);
  return static_cast<int>(*value);
}

int Words::time(quickswap::TickRate rate, int longestSeconds) {
  const std::string_view word = next();
  const std::optional<std::int64_t> value = microsecondsIn(word, rate);
  if (!value || *value > longestSeconds * perSecond) {
    failExpecting(fmt::format("a time from 0 to {} s, such as 0.35, 350ms or 21t", longestSeconds), word);
  }
  return static_cast<int>(*value);
}

quickswap::TickRate Words::rate() {
  const std::size_t start = at_;
  const auto part = [&] {
    return static_cast<int>(
        std::min<std::int64_t>(wholeNumber(next("/")).value_or(0), std::numeric_limits<int>::max()));
  };
  const int ticks = part();
  const quickswap::TickRate result{ticks, acceptSign("/") ? part() : 1};
  if (!quickswap::validate(result)) {
    std::string_view found = std::string_view{text_}.substr(start);
    if (!found.empty() && found.back() == ' ') found.remove_suffix(1);
    failExpecting(
        fmt::format("a rate from {} to {} Hz: a whole number, or a ratio such as 60000/1001 with parts up to {}",
                    quickswap::limits::lowestHertz, quickswap::limits::highestHertz,
                    quickswap::limits::largestRateTerm),
        found);
  }
  return result;
}

void Words::skip(std::size_t count) {
  at_ += count;
  if (!done() && text_[at_] == ' ') ++at_;
}

}  // namespace scenario
