/// @file
/// fmt formatters for each enum and result, events and their lists, animation commands, Duration, TickRate and
/// WeaponId. Each takes a string's width and alignment: "{:>12}". This is the only header that needs fmt.
#pragma once
#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <type_traits>

#include "ammo/events.hpp"
#include "ammo/magazine.hpp"
#include "animation/command.hpp"
#include "config.hpp"
#include "duration.hpp"
#include "events.hpp"
#include "input.hpp"
#include "phase.hpp"
#include "prediction/error.hpp"
#include "result.hpp"
#include "save/error.hpp"
#include "view/error.hpp"

namespace quickswap::detail {

inline std::string asText(WeaponId id) {
  return id == WeaponId::none ? "none" : fmt::format("#{}", static_cast<std::uint32_t>(id));
}

inline std::string asText(Duration time) {
  const Result result = validate(time, INT32_MAX);
  if (!result) return toString(result.error);
  std::string digits = fmt::format("{:.6f}", time.seconds());
  digits.erase(digits.find_last_not_of('0') + 1);
  if (digits.back() == '.') digits.pop_back();
  return digits + " s";
}

inline std::string asText(TickRate rate) {
  return rate.seconds == 1 ? fmt::format("{} Hz", rate.ticks) : fmt::format("{}/{} Hz", rate.ticks, rate.seconds);
}

template <class ErrorEnum>
std::string asText(BasicResult<ErrorEnum> result) {
  return result ? "ok" : result.message();
}

// What the switcher's events and the ammo's have in common.
template <class AnyEvent>
std::string eventText(const AnyEvent& event) {
  std::string text = toString(event.kind);
  if (event.id != WeaponId::none) text += " " + asText(event.id);
  if (event.slot != noSlot) text += fmt::format(" in slot {}", event.slot);
  if (event.alt) text += " alt";
  return text;
}

inline std::string asText(const AmmoEvent& event) {
  return eventText(event) + (event.rounds != 0 ? fmt::format(" (+{})", event.rounds) : "");
}

inline std::string asText(const Event& event) {
  std::string text = eventText(event);
  if (event.reason != Refusal::none) text += fmt::format(" ({})", toString(event.reason));
  return text;
}

inline std::string asText(const AnimationCommand& command) {
  std::string text = fmt::format("{}{}", command.hand == Hand::off ? "off " : "", toString(command.cue));
  if (command.cue == Cue::equip) return text + (command.value > 0 ? fmt::format(" {}", command.weapon) : " nothing");
  return isVariable(command.cue) || command.value > 0 ? fmt::format("{}={:g}", text, command.value) : text;
}

template <class AnyEvent, int Capacity>
std::string asText(const FixedList<AnyEvent, Capacity>& events) {
  std::string text;
  for (const AnyEvent& event : events) text += (text.empty() ? "" : ", ") + asText(event);
  return "[" + text + "]";
}

struct TextFormatter : fmt::formatter<fmt::string_view> {
  template <class Value, class Context>
  auto format(const Value& value, Context& context) const {
    if constexpr (std::is_enum_v<Value> && !std::is_same_v<Value, WeaponId>) {
      return fmt::formatter<fmt::string_view>::format(toString(value), context);
    } else {
      return fmt::formatter<fmt::string_view>::format(asText(value), context);
    }
  }
};

}  // namespace quickswap::detail

/// @cond
// clang-format off
template <> struct fmt::formatter<quickswap::AmmoError> : quickswap::detail::TextFormatter {};
template <> struct fmt::formatter<quickswap::AmmoEvent> : quickswap::detail::TextFormatter {};
template <> struct fmt::formatter<quickswap::AmmoEventKind> : quickswap::detail::TextFormatter {};
template <> struct fmt::formatter<quickswap::AmmoEvents> : quickswap::detail::TextFormatter {};
template <> struct fmt::formatter<quickswap::AnimationCommand> : quickswap::detail::TextFormatter {};
template <> struct fmt::formatter<quickswap::AnimationCommands> : quickswap::detail::TextFormatter {};
template <> struct fmt::formatter<quickswap::ApplyResult> : quickswap::detail::TextFormatter {};
template <> struct fmt::formatter<quickswap::AutoReload> : quickswap::detail::TextFormatter {};
template <> struct fmt::formatter<quickswap::Cue> : quickswap::detail::TextFormatter {};
template <> struct fmt::formatter<quickswap::CueStage> : quickswap::detail::TextFormatter {};
template <> struct fmt::formatter<quickswap::Duration> : quickswap::detail::TextFormatter {};
template <> struct fmt::formatter<quickswap::Error> : quickswap::detail::TextFormatter {};
template <> struct fmt::formatter<quickswap::Event> : quickswap::detail::TextFormatter {};
template <> struct fmt::formatter<quickswap::EventKind> : quickswap::detail::TextFormatter {};
template <> struct fmt::formatter<quickswap::Events> : quickswap::detail::TextFormatter {};
template <> struct fmt::formatter<quickswap::GiveResult> : quickswap::detail::TextFormatter {};
template <> struct fmt::formatter<quickswap::Hand> : quickswap::detail::TextFormatter {};
template <> struct fmt::formatter<quickswap::OnReturn> : quickswap::detail::TextFormatter {};
template <> struct fmt::formatter<quickswap::OwnWeapon> : quickswap::detail::TextFormatter {};
template <> struct fmt::formatter<quickswap::Phase> : quickswap::detail::TextFormatter {};
template <> struct fmt::formatter<quickswap::Pick> : quickswap::detail::TextFormatter {};
template <> struct fmt::formatter<quickswap::PredictionError> : quickswap::detail::TextFormatter {};
template <> struct fmt::formatter<quickswap::RefillResult> : quickswap::detail::TextFormatter {};
template <> struct fmt::formatter<quickswap::Refusal> : quickswap::detail::TextFormatter {};
template <> struct fmt::formatter<quickswap::SaveError> : quickswap::detail::TextFormatter {};
template <> struct fmt::formatter<quickswap::SnapshotError> : quickswap::detail::TextFormatter {};
template <> struct fmt::formatter<quickswap::TickRate> : quickswap::detail::TextFormatter {};
template <> struct fmt::formatter<quickswap::Tie> : quickswap::detail::TextFormatter {};
template <> struct fmt::formatter<quickswap::WeaponId> : quickswap::detail::TextFormatter {};
template <> struct fmt::formatter<quickswap::WhileRaising> : quickswap::detail::TextFormatter {};
template <class ErrorEnum> struct fmt::formatter<quickswap::BasicResult<ErrorEnum>> : quickswap::detail::TextFormatter {};
template <class Report> struct fmt::formatter<quickswap::Predicted<Report>> : quickswap::detail::TextFormatter {};
template <class State> struct fmt::formatter<quickswap::Reconciled<State>> : quickswap::detail::TextFormatter {};
// clang-format on
/// @endcond
