// Changes to a TOML text, by key path, that leave the rest of it as it was. It knows nothing of weapons.
#pragma once
#include <algorithm>
#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "layout.hpp"
#include "spelling.hpp"

namespace quickswap::detail {

class Document {
 public:
  enum class Comments : bool { goWithIt, stay };
  // Where the thing that an entry belongs to should stand, counted from 0.
  using Rank = std::function<std::optional<std::size_t>(const KeyPath&)>;

  // toml++ has accepted the text, which is not empty.
  explicit Document(std::string_view text) : isEnded_(text.back() == '\n' || text.back() == '\r') {
    const std::size_t end = text.find_first_of("\r\n");
    if (end != std::string_view::npos) lineEnd_ = text.substr(end, text.substr(end, 2) == "\r\n" ? 2 : 1);
    root_ = LayoutReader{std::string{text} + (isEnded_ ? "" : lineEnd_)}.read();
  }

  std::string text() const {
    std::string all;
    print(root_, false, all);
    if (!isEnded_) all.erase(all.find_last_not_of("\r\n") + 1);
    return all;
  }

  // A string keeps its kind of quotes, where it can.
  void set(const KeyPath& path, std::string value) {
    bool found = false;
    visit(root_, path, [&](Entry& entry) {
      if (entry.value.front() == '\'' && value.front() == '"' && value.find_first_of("'\\") == std::string::npos) {
        value.front() = value.back() = '\'';
      }
      entry.value = value;
      found = true;
    });
    if (!found) put(hostOf(parentOf(path)), pair(path, std::move(value)));
  }

  // Makes it, if nothing in the text names it.
  void keepTable(const KeyPath& path) {
    if (has(path)) return;
    if (Entry& host = deepest(root_, path); host.isBracketed()) return put(host, emptyTable(path));
    addSection(path, path.size());
  }

  // The path's last part is one that the array does not have.
  void addElement(const KeyPath& path) {
    const KeyPath array = parentOf(path);
    if (Entry& host = deepest(root_, array); host.form == Entry::Form::inlineTable) {
      put(host, {Entry::Form::array, array, "", {}, " = ", "[", {}, "]"});
    }
    if (Entry& host = deepest(root_, array); host.isBracketed()) return put(host, emptyTable(path));
    addSection(path, array.size());
  }

  // Comments that an empty line parts from it always stay.
  void remove(const KeyPath& path, Comments comments) { removeFrom(root_, path, comments); }

  // Keys of one table, all at once, so that two may swap names.
  void rename(const KeyPath& table, const std::map<std::string, std::string>& names) {
    const std::size_t depth = table.size();
    visit(root_, table, [&](Entry& entry) {
      const auto name = entry.path.size() > depth ? names.find(entry.path[depth]) : names.end();
      if (name == names.end() || name->first == name->second) return;
      entry.path[depth] = name->second;
      const std::size_t keyStart = entry.isSection() ? 0 : entry.path.size() - entry.key.size();
      if (depth >= keyStart) entry.key[depth - keyStart].spelled = spellKey(name->second);
    });
  }

  // Entries trade places with their like. Returns whether that was enough.
  bool sort(const KeyPath& table, const Rank& rank) {
    if (!isInOrder(table, rank)) sortIn(root_, table, rank);
    return isInOrder(table, rank);
  }

  // Gives each table within this one a header of its own, so that they can be sorted.
  void spread(const KeyPath& table) {
    std::vector<Entry> loose = takePairs(root_, table);
    for (Entry& section : root_.children) {
      if (section.path != table) continue;
      for (Entry& entry : takePairs(section, table)) loose.push_back(std::move(entry));
    }
    for (Entry& entry : loose) putUnderHeader(std::move(entry), table.size() + 1);
  }

  // Turns the sections within this table into dotted keys, so that its values can be sorted.
  void gather(const KeyPath& table) {
    std::vector<Entry> sections = takeIf(root_, [&](const Entry& entry) {
      return entry.isSection() && startsWith(entry.path, table) && entry.path.size() > table.size();
    });
    for (Entry& section : sections) {
      if (section.children.empty()) section.children.push_back(emptyTable(section.path));
      section.children.front().before.insert(0, commentsOf(section));
      Entry& host = hostOf(table);
      host.closing += section.closing;
      for (Entry& entry : section.children) put(host, std::move(entry));
    }
  }

 private:
  static KeyPath parentOf(const KeyPath& path) { return {path.begin(), path.end() - 1}; }
  static bool isRelated(const KeyPath& a, const KeyPath& b) { return startsWith(a, b) || startsWith(b, a); }
  static bool hasComment(const std::string& gap) { return gap.find('#') != std::string::npos; }
  static std::string indentOf(const Entry& entry) { return entry.before.substr(entry.before.find_last_of("\r\n") + 1); }

  static Entry pair(const KeyPath& path, std::string value) {
    return {Entry::Form::value, path, "", {}, " = ", std::move(value)};
  }
  static Entry emptyTable(const KeyPath& path) { return {Entry::Form::inlineTable, path, "", {}, " = ", "{", {}, "}"}; }

  static std::vector<KeyPart> keyOf(const KeyPath& path, std::size_t from, std::size_t to) {
    std::vector<KeyPart> key;
    for (std::size_t at = from; at < to; ++at) key.push_back({at > from ? "." : "", spellKey(path[at])});
    return key;
  }

  // The comments above it and beside it, as whole lines.
  static std::string commentsOf(const Entry& entry) {
    const std::string indent = indentOf(entry);
    const std::string above = entry.before.substr(0, entry.before.size() - indent.size());
    return (hasComment(above) ? above : "") +
           (hasComment(entry.after) ? indent + entry.after.substr(entry.after.find('#')) : "");
  }

  // Each entry at or under the path, in the text's order.
  static void visit(Entry& parent, const KeyPath& path, const std::function<void(Entry&)>& act) {
    for (Entry& entry : parent.children) {
      if (!isRelated(entry.path, path)) continue;
      if (entry.path.size() >= path.size()) act(entry);
      visit(entry, path, act);
    }
  }

  bool has(const KeyPath& path) {
    bool found = false;
    visit(root_, path, [&](Entry&) { found = true; });
    return found;
  }

  // The innermost section or brackets that the path is at or under.
  static Entry& deepest(Entry& parent, const KeyPath& path) {
    Entry* best = &parent;
    for (Entry& entry : parent.children) {
      if (!startsWith(path, entry.path)) continue;
      if (Entry& inner = deepest(entry, path); inner.path.size() > best->path.size()) best = &inner;
    }
    return *best;
  }

  // Where a new key of that table goes.
  Entry& hostOf(const KeyPath& table) {
    Entry& host = deepest(root_, table);
    const bool isDotted = std::any_of(host.children.begin(), host.children.end(), [&](const Entry& entry) {
      return !entry.isSection() && startsWith(entry.path, table);
    });
    return host.isBracketed() || host.path == table || isDotted ? host : addSection(table, table.size());
  }

  // Above the sections within it, or else below its nearest relatives. With a `keyLength` one short, it is an element.
  Entry& addSection(const KeyPath& path, std::size_t keyLength) {
    std::vector<Entry>& all = root_.children;
    KeyPath family = path;
    const auto inFamily = [&](const Entry& entry) { return entry.isSection() && startsWith(entry.path, family); };
    auto place = std::find_if(all.begin(), all.end(), inFamily);
    for (bool found = place != all.end(); !found && !family.empty();) {
      family.pop_back();
      const auto last = std::find_if(all.rbegin(), all.rend(), inFamily);
      found = last != all.rend();
      if (found) place = path.size() == 1 ? std::find_if(all.begin(), all.end(), inFamily) : last.base();
    }
    const std::size_t brackets = keyLength < path.size() ? 2 : 1;
    Entry section{Entry::Form::section, path, lineEnd_, keyOf(path, 0, keyLength), std::string(brackets, ']')};
    section.key.front().lead.assign(brackets, '[');
    section.after = lineEnd_;
    if (place == all.begin() && place != all.end()) place->before.insert(0, std::exchange(section.before, ""));
    return *all.insert(place, std::move(section));
  }

  // After the last key of its table, or else the host's last, and laid out like that one.
  void put(Entry& host, Entry entry) {
    std::vector<Entry>& all = host.children;
    const auto lastUnder = [&](const KeyPath& table) {
      return std::find_if(all.rbegin(), all.rend(),
                          [&](const Entry& each) { return !each.isSection() && startsWith(each.path, table); });
    };
    auto last = lastUnder(parentOf(entry.path));
    if (last == all.rend()) last = lastUnder(host.path);
    const bool isFirst = last == all.rend();

    if (host.form == Entry::Form::array) entry.middle.clear();
    if (host.form != Entry::Form::array) entry.key = keyOf(entry.path, host.path.size(), entry.path.size());
    if (host.isBracketed() && (isFirst || last->after.empty())) {
      entry.before = isFirst && host.form == Entry::Form::array ? "" : " ";
      if (isFirst && host.closing == "}") host.closing = " }";
    } else if (entry.after.empty()) {
      entry.before = (hasComment(entry.before) ? entry.before : "") + (isFirst ? "" : indentOf(*last));
      entry.beforeComma.clear();
      entry.after = lineEnd_;
    }
    if (isFirst && !all.empty() && detachedLength(all.front().before) == 0) all.front().before.insert(0, lineEnd_);
    all.insert(last.base(), std::move(entry));
  }

  void removeFrom(Entry& parent, const KeyPath& path, Comments comments) {
    std::string left;
    for (Entry& entry : parent.children) {
      entry.before.insert(0, std::exchange(left, ""));
      if (startsWith(entry.path, path)) {
        left = comments == Comments::stay ? commentsOf(entry) : entry.before.substr(0, detachedLength(entry.before));
        if (!hasComment(left)) left.clear();
      } else if (startsWith(path, entry.path)) {
        removeFrom(entry, path, comments);
      }
    }
    parent.closing.insert(0, left);
    takeIf(parent, [&](const Entry& entry) { return startsWith(entry.path, path); });
  }

  static std::vector<Entry> takeIf(Entry& parent, const std::function<bool(const Entry&)>& isTaken) {
    std::vector<Entry> taken;
    for (Entry& entry : std::exchange(parent.children, {})) {
      (isTaken(entry) ? taken : parent.children).push_back(std::move(entry));
    }
    return taken;
  }

  static std::vector<Entry> takePairs(Entry& parent, const KeyPath& table) {
    return takeIf(parent, [&](const Entry& entry) { return !entry.isSection() && startsWith(entry.path, table); });
  }

  // Under the header that is `depth` parts long.
  void putUnderHeader(Entry entry, std::size_t depth) {
    if (entry.path.size() > depth) {
      Entry& host = hostOf({entry.path.begin(), entry.path.begin() + static_cast<std::ptrdiff_t>(depth)});
      return put(host, std::move(entry));
    }
    if (const std::string comments = commentsOf(entry); entry.path.size() == depth || !comments.empty()) {
      hostOf(entry.path).before += comments;
    }
    for (Entry& child : entry.children) putUnderHeader(std::move(child), depth);
  }

  bool isInOrder(const KeyPath& table, const Rank& rank) {
    std::size_t met = 0;
    bool inOrder = true;
    visit(root_, table, [&](Entry& entry) {
      const std::optional<std::size_t> place = rank(entry.path);
      if (place > met) inOrder = false;
      if (place == met) ++met;
    });
    return inOrder;
  }

  // Returns the entry's own rank, or else the least of its children's.
  static std::optional<std::size_t> sortIn(Entry& parent, const KeyPath& table, const Rank& rank) {
    if (!isRelated(parent.path, table)) return std::nullopt;
    if (const auto own = parent.path.size() > table.size() ? rank(parent.path) : std::nullopt) return own;
    std::optional<std::size_t> least;
    for (const bool sections : {false, true}) {
      std::vector<Entry*> places;
      std::multimap<std::size_t, Entry> sorted;
      for (Entry& entry : parent.children) {
        const auto place = entry.isSection() == sections ? sortIn(entry, table, rank) : std::nullopt;
        if (!place) continue;
        places.push_back(&entry);
        sorted.emplace(*place, std::move(entry));
        least = lesser(*place, least.value_or(*place));
      }
      auto place = places.begin();
      for (auto& each : sorted) **place++ = std::move(each.second);
    }
    return least;
  }

  Entry root_;
  std::string lineEnd_ = "\n";
  bool isEnded_;  // its last line is
};

}  // namespace quickswap::detail
