// Text to Scenario. Any bytes are safe to pass, and errors come back as values.
#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

#include "support/scenario.hpp"

namespace scenario {

// Whether to look at what follows `expect`.
enum class Expect { read, skip };

struct ReadResult {
  Scenario scenario;  // empty after an error
  std::optional<Error> error;
  int lineCount = 0;  // the lines that were looked at

  explicit operator bool() const { return !error; }
};

ReadResult parse(std::string_view bytes, Expect expect = Expect::read);

// These stop reading soon after the size limit, so an endless stream is an error like any other.
ReadResult read(std::istream& stream, Expect expect = Expect::read);
ReadResult readFile(const std::string& path, Expect expect = Expect::read);

}  // namespace scenario
