#include "timeline/svg_drawing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>

#include "support/text.hpp"
#include "timeline/chart.hpp"

namespace timeline {
namespace {

// In pixels.
constexpr int margin = 20;
constexpr int plotWidth = 800;
constexpr int rulerHeight = 34;
constexpr int barHeight = 22;
constexpr int waitHeight = 14;
constexpr int laneHeight = barHeight + waitHeight + 10;
constexpr int rowHeight = 20;
constexpr double letterWidth = 6.6;  // generous, as the reader's font is unknown

constexpr std::size_t longestName = 24;
constexpr std::size_t longestTip = 300;

constexpr std::string_view ink = "#1f2933";
constexpr std::string_view faintInk = "#5f6b7a";
constexpr std::string_view gridInk = "#dde2e8";
constexpr std::string_view attackInk = "#c81e4a";

struct Style {
  std::string_view name;
  std::string_view fill;
};

constexpr std::array<Style, 6> activityStyles{{{"", "none"},
                                               {"carried", "#eceff3"},
                                               {"ready", "#8fd9b6"},
                                               {"swap locked", "#4fb891"},
                                               {"raising", "#8fc2f5"},
                                               {"lowering", "#f9c270"}}};
constexpr Style waitStyle{"wait", "#f8d0da"};
constexpr Style blockedStyle{"blocked", "#cfc6e8"};

const Style& styleOf(Activity activity) { return activityStyles[static_cast<std::size_t>(activity)]; }

std::string escaped(std::string_view text) {
  std::string xml;
  while (!text.empty()) {
    const std::string_view from = text;
    const char32_t character = scenario::takeCharacter(text);
    if (character == '<' || character == '>' || character == '&' || character == '"' || character == '\'') {
      xml += fmt::format("&#{};", std::uint32_t{character});
    } else if (character == scenario::notText || scenario::isControl(character) || (character | 1U) == 0xFFFF) {
      xml += "&#xFFFD;";  // XML has no way to write these
    } else {
      xml += from.substr(0, from.size() - text.size());
    }
  }
  return xml;
}

double textWidth(std::string_view text) { return static_cast<double>(scenario::displayWidth(text)) * letterWidth; }

class Picture {
 public:
  explicit Picture(const scenario::Scenario& scenario) : survey_{survey(scenario)} {
    constexpr int mostBands = 5;
    const int ticks = std::max(1, survey_.length.ticks);
    // One band while a tick keeps most of a pixel.
    const int bandTicks = ticks <= 1200 ? ticks : std::max(1000, roundStep(divideUp(ticks, mostBands)));
    const int ticksPerCell = std::max(1, bandTicks / 1000);
    tickWidth_ = static_cast<double>(plotWidth) / bandTicks;
    rulerCells_ = static_cast<std::size_t>(roundStep(divideUp(bandTicks / ticksPerCell, 12)));
    bands_ = sample(scenario, survey_, ticksPerCell, bandTicks / ticksPerCell);
    double labelWidth = textWidth("refused");
    for (const Lane& lane : survey_.lanes) {
      labelWidth = std::max(labelWidth, textWidth(scenario::shortened(lane.name, longestName)));
    }
    left_ = margin + labelWidth * 1.3 + 8;
  }

  std::string draw() {
    text(margin, y_ + 10, headline(survey_), R"(font-size="14" font-weight="bold")");
    y_ += 24;
    drawLegend();
    for (const Band& band : bands_) drawBand(band);
    drawTotals();
    const double width = left_ + plotWidth + margin;
    const double height = y_ + margin - 6;
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" viewBox="0 0 {0:.0f} {1:.0f}" )"
        R"(font-family="Helvetica, Arial, sans-serif" font-size="11" fill="{2}">)"
        "\n<title>Weapon timeline: {3}</title>\n"
        R"(<rect width="100%" height="100%" rx="8" fill="#fff" stroke="{4}"/>)"
        "\n{5}</svg>\n",
        width, height, ink, headline(survey_), gridInk, body_);
  }

 private:
  void text(double x, double y, std::string_view content, std::string_view attributes = {}) {
    body_ += fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" {}>{}</text>\n", x, y, attributes, escaped(content));
  }

  void faintText(double x, double y, std::string_view content) {
    text(x, y, content, fmt::format("fill=\"{}\"", faintInk));
  }

  void box(double x, double y, double width, double height, std::string_view fill) {
    body_ += fmt::format("<rect x=\"{:.2f}\" y=\"{:.1f}\" width=\"{:.2f}\" height=\"{:.1f}\" fill=\"{}\"/>\n", x, y,
                         width, height, fill);
  }

  // What `drawing` adds shows the tip under the pointer.
  template <class Drawing>
  void withTip(std::string_view tip, Drawing drawing) {
    body_ += fmt::format("<g><title>{}</title>\n", escaped(scenario::shortened(tip, longestTip)));
    drawing();
    body_ += "</g>\n";
  }

  void name(double y, const std::string& whole) {
    withTip(whole,
            [&] { text(margin, y, scenario::shortened(whole, longestName), R"(font-size="12" font-weight="bold")"); });
  }

  void attackMark(double x, double y, bool alt) {
    body_ += fmt::format("<path d=\"M{:.1f} {:.1f}l4 7-4 7-4-7z\" fill=\"{}\" stroke=\"{}\"/>\n", x, y,
                         alt ? "#fff" : attackInk, attackInk);
  }

  void refusalMark(double x, double y) {
    body_ += fmt::format("<path d=\"M{:.1f} {:.1f}l8 8m0-8l-8 8\" stroke=\"{}\" stroke-width=\"1.6\"/>\n", x - 4, y + 3,
                         ink);
  }

  void drawLegend() {
    double x = margin;
    const auto label = [&](std::string_view meaning) {
      faintText(x + 18, y_ + 11, meaning);
      x += 30 + textWidth(meaning) * 0.9;
    };
    for (const Style& style : {styleOf(Activity::raising), styleOf(Activity::ready), styleOf(Activity::locked),
                               styleOf(Activity::lowering), styleOf(Activity::stowed), waitStyle, blockedStyle}) {
      box(x, y_ + 1, 13, 13, style.fill);
      label(style.name);
    }
    for (const bool alt : {false, true}) {
      attackMark(x + 8, y_, alt);
      label(alt ? "alternate attack" : "attack");
    }
    refusalMark(x + 8, y_);
    label("refused");
    y_ += 30;
  }

  double xOf(const Band& band, const Cell& cell) const {
    return left_ + (cell.start.ticks - band.front().start.ticks) * tickWidth_;
  }

  void drawBand(const Band& band) {
    const bool blocked = std::any_of(band.begin(), band.end(), [](const Cell& cell) { return cell.blocked; });
    const bool refused = std::any_of(band.begin(), band.end(), [](const Cell& cell) { return !cell.refusal.empty(); });
    std::vector<std::size_t> lanes;
    for (std::size_t lane = 0; lane < survey_.lanes.size(); ++lane) {
      if (carriedIn(band, lane)) lanes.push_back(lane);
    }
    drawRuler(band,
              static_cast<int>(lanes.size()) * laneHeight + (blocked ? rowHeight : 0) + (refused ? rowHeight : 0));
    for (const std::size_t lane : lanes) drawLane(band, lane);
    if (blocked) {
      faintText(margin, y_ + 11, "blocked");
      drawSpans(band, waitHeight, [](const Cell& cell) { return Piece{cell.blocked ? &blockedStyle : nullptr}; });
      y_ += rowHeight;
    }
    if (refused) {
      faintText(margin, y_ + 11, "refused");
      for (const Cell& cell : band) {
        if (!cell.refusal.empty()) withTip(cell.refusal, [&] { refusalMark(xOf(band, cell), y_); });
      }
      y_ += rowHeight;
    }
    y_ += 14;
  }

  void drawRuler(const Band& band, int depth) {
    faintText(margin, y_ + 10, "seconds");
    faintText(margin, y_ + 24, "tick");
    for (std::size_t i = 0; i < band.size(); i += rulerCells_) {
      const double x = xOf(band, band[i]);
      const std::string seconds = inSeconds(band[i].start.seconds);
      box(x - 0.5, y_, 1, rulerHeight + depth, gridInk);
      if (x + textWidth(seconds) > left_ + plotWidth + margin) continue;
      faintText(x + 4, y_ + 10, seconds);
      text(x + 4, y_ + 24, std::to_string(band[i].start.ticks));
    }
    y_ += rulerHeight;
  }

  void drawLane(const Band& band, std::size_t lane) {
    name(y_ + 15, survey_.lanes[lane].name);
    drawSpans(band, barHeight, [&](const Cell& cell) {
      const Activity activity = cell.lanes[lane].longest();
      return Piece{activity == Activity::away ? nullptr : &styleOf(activity)};
    });
    y_ += barHeight + 1;
    const auto attacks = [&](const Cell& cell) { return cell.lanes[lane].attacks + cell.lanes[lane].altAttacks; };
    drawSpans(band, waitHeight, [&](const Cell& cell) {
      return Piece{cell.lanes[lane].waiting.ticks > 0 ? &waitStyle : nullptr, attacks(cell) > 0};
    });
    for (const Cell& cell : band) {
      if (attacks(cell) > 0) attackMark(xOf(band, cell), y_, cell.lanes[lane].altAttacks > 0);
    }
    y_ += laneHeight - barHeight - 1;
  }

  struct Piece {
    const Style* style = nullptr;  // null for a gap
    bool startsAnew = false;
  };

  // Joins neighbouring cells of one style into a bar.
  template <class PieceOf>
  void drawSpans(const Band& band, int height, PieceOf pieceOf) {
    for (auto first = band.begin(); first != band.end();) {
      const Style* style = pieceOf(*first).style;
      Time length = first->length;
      auto next = first + 1;
      for (; next != band.end() && pieceOf(*next).style == style && !pieceOf(*next).startsAnew; ++next) {
        length += next->length;
      }
      // An edge may cut a bar short, and where a cell is several ticks, a bar's ends are only as exact as that.
      const bool cut = next == band.end() || (first == band.begin() && first->start.ticks > 0);
      const char* doubt = cut ? "≥" : "";
      if (band.front().length.ticks > 1) doubt = "~";
      if (style != nullptr) drawSpan(xOf(band, *first), height, *style, first->start.ticks, length, doubt);
      first = next;
    }
  }

  void drawSpan(double x, int height, const Style& style, int firstTick, Time length, std::string_view doubt) {
    const double width = length.ticks * tickWidth_;
    const std::string ticks = fmt::format("{}{}t", doubt, length.ticks);
    const std::string named = fmt::format("{} {}", style.name, ticks);
    const std::string full = fmt::format("{} = {}", named, inSeconds(length.seconds));
    withTip(fmt::format("{}, from tick {}", full, firstTick), [&] {
      box(x, y_, width, height, style.fill);
      if (&style == &styleOf(Activity::stowed)) return;
      for (const std::string& label : {full, named, ticks}) {
        if (textWidth(label) * 0.9 + 8 > width) continue;
        return text(x + width / 2, y_ + height / 2.0 + 4, label, R"(text-anchor="middle")");
      }
    });
  }

  void drawTotals() {
    constexpr double columnWidth = 160;
    const std::vector<std::vector<std::string>> rows = totalsTable(survey_);
    for (std::size_t row = 0; row < rows.size() && rows.size() > 1; ++row) {
      if (row == 0) {
        faintText(margin, y_ + 12, rows[row][0]);
      } else {
        box(margin, y_ - 2, left_ + plotWidth - margin, 1, gridInk);
        name(y_ + 12, rows[row][0]);
      }
      for (std::size_t column = 1; column < rows[row].size(); ++column) {
        const double x = left_ + static_cast<double>(column - 1) * columnWidth;
        row == 0 ? faintText(x, y_ + 12, rows[row][column]) : text(x, y_ + 12, rows[row][column]);
      }
      y_ += rowHeight;
    }
    for (const std::string& note : footnotes(survey_)) {
      faintText(margin, y_ + 16, note);
      y_ += rowHeight - 3;
    }
  }

  Survey survey_;
  std::vector<Band> bands_;
  double tickWidth_ = 1;
  std::size_t rulerCells_ = 1;
  double left_ = 0;    // where the plot starts
  double y_ = margin;  // the top of what is drawn next
  std::string body_;
};

}  // namespace

std::string drawSvg(const scenario::Scenario& scenario) { return Picture{scenario}.draw(); }

}  // namespace timeline
