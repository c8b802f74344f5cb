#include "support/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <map>
#include <quickswap/firing/keys.hpp>
#include <utility>

#include "support/text.hpp"
#include "support/words.hpp"

namespace scenario {
namespace {

namespace limits = quickswap::limits;

constexpr int anyTick = std::numeric_limits<int>::max();

ReadResult failure(int line, std::string message) { return {{}, Error{line, std::move(message)}, line}; }

std::string_view readName(Words& words) {
  const std::string_view name = words.name();
  // A forgotten name would otherwise turn the first KEY=VALUE into one.
  const std::size_t sign = name.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-");
  if (name.empty() || name.substr(std::min(sign, name.size()), 1) == "=") failExpecting("a weapon's name", name);
  return name;
}

std::string readTraceLine(Words& words) {
  const int tick = words.number("a tick", 0, anyTick);
  if (words.accept("rejected")) return fmt::format("{} rejected {}", tick, spell(words.choose(verbWords)));
  const std::optional<quickswap::EventKind> kind = words.accept(eventWords);
  if (!kind) failExpecting("an event (rejected, " + listed(eventWords) + ")", words.peek());
  std::string text = fmt::format("{} {}", tick, spell(eventWords, *kind));
  if (namesWeapon(*kind)) text.append(" ").append(readName(words));
  if (isRefusal(*kind)) text.append(" ").append(spell(refusalWords, words.choose(refusalWords)));
  const bool attack = kind == quickswap::EventKind::attacked || kind == quickswap::EventKind::attackRefused;
  return attack && words.accept("alt") ? text + " alt" : text;
}

class Parser {
 public:
  explicit Parser(Expect expect) : expect_{expect} {}

  ReadResult parse(std::string_view text) {
    try {
      while (!text.empty() && !(scenario_.expected && expect_ == Expect::skip)) {
        const std::size_t length = std::min(text.find('\n'), text.size());
        ++lineNumber_;
        Words words{text.substr(0, length)};
        text.remove_prefix(std::min(length + 1, text.size()));
        if (!words.done()) readLine(words);
        words.expectDone();
      }
      closeSettings();
    } catch (const BadLine& bad) {
      return failure(lineNumber_, bad.what());
    }
    if (!scenario_.end && firstLineTooLate_ != 0) {
      return failure(firstLineTooLate_, fmt::format("the run is too long: expected a tick below {}", maxRunTicks));
    }
    if (expect_ == Expect::skip) scenario_.expected.reset();
    return {std::move(scenario_), std::nullopt, lineNumber_};
  }

 private:
  void readLine(Words& words) {
    if (scenario_.expected) {
      scenario_.expected->push_back({readTraceLine(words), lineNumber_});
    } else if (words.accept("expect")) {
      scenario_.expected.emplace();
    } else if (words.accept("end")) {
      if (scenario_.end) throw BadLine{"a second 'end': expected only one"};
      scenario_.end = words.number("the length of the run in ticks", 0, maxRunTicks);
    } else if (sameKeyword(words.peek(), "rate") || sameKeyword(words.peek(), "rule")) {
      readSetting(words);
    } else if (words.peek().find_first_of("+-0123456789") == 0) {
      closeSettings();
      readTimedLine(words);
    } else {
      failExpecting("a tick, FIRST..LAST, rate, rule, end or expect", words.peek());
    }
  }

  void readSetting(Words& words) {
    if (!scenario_.lines.empty()) {
      throw BadLine{"a setting after the first timed line: expected it at the top, or with a tick before it"};
    }
    Line line;
    line.verb = readVerb(words);
    const auto [earlier, isNew] = settingLines_.emplace(line.verb, lineNumber_);
    if (!isNew) throw BadLine{fmt::format("line {} has set this already: expected each setting once", earlier->second)};
    if (line.verb == Verb::ruleBuffer) {
      bufferTime_ = words;
      words.next();
      return;
    }
    readArguments(words, line);
    scenario_.config = changed(scenario_.config, line);
  }

  // The buffer may be in ticks, and the rate may come after it, so it is read last.
  void closeSettings() {
    if (!bufferTime_) return;
    const int current = std::exchange(lineNumber_, settingLines_[Verb::ruleBuffer]);
    Line line{0, 0, Verb::ruleBuffer};
    readArguments(*bufferTime_, line);
    scenario_.config = changed(scenario_.config, line);
    bufferTime_.reset();
    lineNumber_ = current;
  }

  void readTimedLine(Words& words) {
    Line line;
    line.sourceLine = lineNumber_;
    line.first = line.last = words.number("a tick", 0, anyTick, words.peek().find("..") == npos ? "" : ".");
    if (words.acceptSign("..")) line.last = words.number("the range's last tick", line.first, anyTick);
    if (line.last > line.first) lineTicks_ += std::int64_t{line.last} - line.first + 1;
    if (lineTicks_ > maxLineTicks) {
      throw BadLine{fmt::format("the ranges add up to {} line-ticks: expected at most {}", lineTicks_, maxLineTicks)};
    }
    if (line.last >= maxRunTicks && firstLineTooLate_ == 0) firstLineTooLate_ = lineNumber_;

    if (const std::optional<int> steps = words.accept(stepWords)) {
      line.verb = Verb::step;
      line.a = *steps;
    } else {
      line.verb = readVerb(words);
      readArguments(words, line);
    }
    scenario_.lines.push_back(std::move(line));
  }

  static Verb readVerb(Words& words) {
    const std::optional<Verb> verb = words.accept(verbWords);
    if (!verb) failExpecting("a verb (next, previous, " + listed(verbWords) + ")", words.peek());
    if (verb == Verb::blockAttack) return words.choose(blockWords);
    return verb == Verb::ruleTie ? words.choose(ruleWords) : *verb;
  }

  void readArguments(Words& words, Line& line) {
    if (takesSlot(line.verb)) line.a = words.number("a slot");
    switch (line.verb) {
      case Verb::group:
        line.a = words.number("a group");
        break;
      case Verb::step:
        line.a = words.number("a number of steps");
        break;
      case Verb::move:
        line.b = words.number("a second slot");
        break;
      case Verb::give:
        line.name = intern(readName(words));
        while (!words.done()) readChange(words, line.changes);
        break;
      case Verb::spec:
        do readChange(words, line.changes);
        while (!words.done());
        break;
      case Verb::pickup:
        if (!words.done()) line.name = intern(readName(words));
        break;
      case Verb::suggest:
        if (words.accept("if-better")) line.verb = Verb::suggestIfBetter;
        if (!words.done()) failExpecting("if-better, once, or the end of the line", words.peek());
        break;
      case Verb::usable: {
        const bool main = words.choose(yesNoWords);
        const bool alt = words.done() ? main : words.choose(yesNoWords);
        line.b = (main ? mainMark : 0) | (alt ? altMark : 0);
        break;
      }
      case Verb::lock:
        line.a = readValue(words, Key::lock);
        break;
      case Verb::speed:
        line.a = words.number("the swap speed in percent", limits::lowestSpeed, limits::highestSpeed);
        line.b = words.number("the attack speed in percent", limits::lowestSpeed, limits::highestSpeed);
        break;
      case Verb::rate: {
        const quickswap::TickRate rate = words.rate();
        line.a = rate.ticks;
        line.b = rate.seconds;
        break;
      }
      case Verb::ruleTie:
        line.a = static_cast<int>(words.choose(tieWords));
        break;
      case Verb::ruleOwnWeapon:
        line.a = static_cast<int>(words.choose(ownWeaponWords));
        break;
      case Verb::ruleWhileRaising:
        line.a = static_cast<int>(words.choose(whileRaisingWords));
        break;
      case Verb::ruleBuffer:
        line.a = static_cast<int>(words.value(*findKey(quickswap::ruleKeys, "buffer"), scenario_.config.tickRate));
        break;
      default:
        break;
    }
  }

  void readChange(Words& words, std::vector<SpecChange>& changes) const {
    const std::optional<Key> key = words.accept(keyWords, "=");
    if (!key) failExpecting("KEY=VALUE, with the key " + listed(keyWords), words.peek());
    const std::string_view word = spell(keyWords, *key);
    if (!words.acceptSign("=")) failExpecting(fmt::format("'=' after '{}'", word), words.peek());
    if (std::any_of(changes.begin(), changes.end(), [&](SpecChange change) { return change.key == key; })) {
      throw BadLine{fmt::format("a second '{}': expected each key once", word)};
    }
    try {
      changes.push_back({*key, readValue(words, *key)});
    } catch (const BadLine& bad) {
      throw BadLine{fmt::format("{}: {}", word, bad.what())};
    }
  }

  int readValue(Words& words, Key key) const {
    if (key == Key::alt && words.accept("no")) return noAlt;
    return static_cast<int>(words.value(specKeyOf(key), scenario_.config.tickRate));
  }

  NameId intern(std::string_view name) {
    const auto [entry, isNew] = nameIds_.emplace(name, static_cast<NameId>(scenario_.names.size()));
    if (isNew) scenario_.names.emplace_back(name);
    return entry->second;
  }

  static constexpr std::size_t npos = std::string_view::npos;

  Expect expect_;
  Scenario scenario_;
  std::map<std::string, NameId> nameIds_;
  std::map<Verb, int> settingLines_;
  std::optional<Words> bufferTime_;
  std::int64_t lineTicks_ = 0;
  int lineNumber_ = 0;
  int firstLineTooLate_ = 0;
};

ReadResult unreadable() { return failure(0, fmt::format("cannot be read: {}", std::strerror(errno))); }

}  // namespace

ReadResult parse(std::string_view bytes, Expect expect) {
  const std::string text = decodeText(bytes.substr(0, maxFileBytes));
  if (bytes.size() > maxFileBytes) {
    return failure(1 + static_cast<int>(std::count(text.begin(), text.end(), '\n')),
                   fmt::format("the file is too big: expected at most {} MB", maxFileBytes / 1024 / 1024));
  }
  return Parser{expect}.parse(text);
}

ReadResult read(std::istream& stream, Expect expect) {
  std::string bytes;
  std::array<char, 16384> chunk{};
  while (stream && bytes.size() <= maxFileBytes) {
    stream.read(chunk.data(), chunk.size());
    bytes.append(chunk.data(), static_cast<std::size_t>(stream.gcount()));
  }
  return stream.bad() ? unreadable() : parse(bytes, expect);
}

ReadResult readFile(const std::string& path, Expect expect) {
  std::ifstream file{path, std::ios::binary};
  return file ? read(file, expect) : unreadable();
}

}  // namespace scenario
