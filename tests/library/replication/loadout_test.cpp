// A loadout's snapshot, and the cues of each kind of weapon.
#include <fmt/ranges.h>

#include <fmt/format.h>

#include <array>
#include <string>
#include <vector>

#include "shown_loadout.hpp"

namespace shown {
namespace {

using Bytes = std::array<std::uint8_t, loadoutSnapshotSize>;

Bytes bytesOf(const LoadoutSnapshot& snapshot) {
  Bytes bytes{};
  ByteWriter out{bytes.data(), bytes.size()};
  writeSnapshot(out, snapshot);
  REQUIRE(out.size() == bytes.size());
  return bytes;
}

LoadoutSnapshot sampleSnapshot() {
  LoadoutSnapshot sample{0x04030201, 0x08070605, 12'345, 54'321, 0xABC, 0x123, 0x456, 0x789, 0x5A, Phase::ready};
  sample.drawn = sample.aiming = sample.charging = sample.overheated = true;
  sample.mode = 9;
  sample.attackMode = 17;
  sample.spin = 37;
  sample.heat = 100;
  sample.windUps = 1;
  sample.charges = 127;
  sample.reloads = 64;
  sample.loads = 85;
  sample.dryFires = 42;
  sample.overheats = 13;
  return sample;
}

// Never edit these: they are what version 1.1 sends.
constexpr Bytes frozenBytes{0x01, 0x02, 0x03, 0x04, 0x05, 0x06, 0x07, 0x08, 0x39, 0x30, 0x00,
                            0x80, 0x18, 0x6A, 0x00, 0x00, 0xAF, 0x8E, 0x84, 0x15, 0x25, 0x9E,
                            0x56, 0xA4, 0x66, 0x2C, 0x91, 0x03, 0x7F, 0x60, 0x55, 0xD5};

// The attack events of that many ticks, each as "TICK cue=value". `keys` is given each tick's number.
template <class Keys>
std::string attackCues(Character character, int tickCount, Keys keys) {
  LoadoutDriver driver;
  Controls controls;
  std::vector<std::string> played;
  for (int tick = 0; tick < tickCount; ++tick) {
    keys(tick, controls);
    character.update(controls.consume());
    for (const LoadoutCommand& command : driver.update(character.tracker.nextView(), {}, isSword)) {
      if (stageOf(command.cue) != CueStage::attacks) continue;
      const std::string value = command.value != 0 ? fmt::format("={:g}", command.value) : "";
      played.push_back(fmt::format("{} {}{}", tick, toString(command.cue), value));
    }
  }
  return fmt::format("{}", fmt::join(played, ", "));
}

TEST_CASE("a loadout's snapshot keeps its bytes") {
  CHECK(bytesOf(sampleSnapshot()) == frozenBytes);
  ByteReader in{frozenBytes.data(), frozenBytes.size()};
  LoadoutSnapshot read;
  REQUIRE(readSnapshot(in, read));
  CHECK(in.finished());
  CHECK((read == sampleSnapshot()));
}

TEST_CASE("each proxy refuses the other's snapshots, and what is cut short") {
  WeaponProxy released;
  CHECK(released.apply(frozenBytes.data(), frozenBytes.size()).error == SnapshotError::unknownFormat);

  Bytes ofSwitcher{};
  ByteWriter out{ofSwitcher.data(), ofSwitcher.size()};
  writeSnapshot(out, WeaponSnapshot{});
  LoadoutProxy proxy;
  CHECK(proxy.apply(ofSwitcher.data(), snapshotSize).error == SnapshotError::unknownFormat);
  for (std::size_t size = 0; size < frozenBytes.size(); ++size) {
    CHECK(proxy.apply(frozenBytes.data(), size).error == SnapshotError::truncated);
  }
  CHECK_FALSE(proxy.joined());
}

TEST_CASE("a pose that no loadout can be in is refused") {
  using Change = void (*)(LoadoutSnapshot&);
  const Change changes[] = {[](LoadoutSnapshot& pose) { pose.reloading = true; },
                            [](LoadoutSnapshot& pose) { pose.blowLive = true; },
                            [](LoadoutSnapshot& pose) { pose.charging = false; },
                            [](LoadoutSnapshot& pose) { pose.phase = Phase::raising; },
                            [](LoadoutSnapshot& pose) { pose.phaseLeft = pose.phaseLength + 1; },
                            [](LoadoutSnapshot& pose) { pose.phaseLeft = -1; },
                            [](LoadoutSnapshot& pose) { pose.heat = 101; },
                            [](LoadoutSnapshot& pose) { pose.spin = 101; },
                            [](LoadoutSnapshot& pose) { pose.attackMode = 18; },
                            [](LoadoutSnapshot& pose) { pose.attacks = 4096; },
                            [](LoadoutSnapshot& pose) { (pose = {}).heat = 1; }};
  for (const Change change : changes) {
    LoadoutSnapshot pose = sampleSnapshot();
    change(pose);
    CHECK(validate(pose).error == SnapshotError::impossiblePose);
  }
}

TEST_CASE("a burst is three shots, and the mode key has a cue") {
  CHECK(attackCues(Character{"carbine"}, 40, [](int tick, Controls& keys) {
          if (tick == 1) keys.pressMode();
          keys.input.trackAttack(tick >= 5);
        }) == "1 modeChange=1, 5 singleShot=1, 8 singleShot=1, 11 singleShot=1");
}

TEST_CASE("a combo's wind-ups name their blows") {
  CHECK(attackCues(Character{"sword"}, 90, [](int tick, Controls& keys) {
          if (tick % 30 == 0) keys.input.pressAttack();
        }) == "0 windUpStart, 9 melee=1, 30 windUpStart=1, 39 melee=1, 60 windUpStart=2, 78 melee=1");
}

TEST_CASE("a bow charges, shoots and nocks the next arrow") {
  CHECK(attackCues(Character{"bow"}, 90, [](int tick, Controls& keys) { keys.input.trackAttack(tick < 30); }) ==
        "0 chargeStart, 30 chargeEnd, 30 singleShot=1, 42 reloadStart, 71 load=1, 71 reloadEnd");
}

TEST_CASE("a minigun spins up, loops, overheats, and cools") {
  const std::string cues =
      attackCues(Character{"minigun", 20}, 90, [](int tick, Controls& keys) { keys.input.trackAttack(tick < 60); });
  CHECK(cues.find("0 spinStart, 15 autoFireStart, 15 autoShot=1, 16 autoShot=2, 17 autoShot=3") == 0);
  CHECK(cues.find("55 autoShot=2, 55 autoFireEnd, 55 overheatStart, 74 spinEnd") != std::string::npos);
}

TEST_CASE("automatic fire loops through each round's wind-up") {
  CHECK(attackCues(Character{"pistol", 35, presets::doomTable()}, 40, [](int tick, Controls& keys) {
          keys.input.trackAttack(tick < 25);
        }) == "0 windUpStart, 4 autoFireStart, 4 autoShot=1, 14 windUpStart, 18 autoShot=1, 25 autoFireEnd");
}

TEST_CASE("32 shots a tick are all shown at 10 snapshots a second") {
  TableSettings settings;
  FireMode& mode = settings.addWeapon("storm").modes[0];
  mode.burst = limits::mostShotsATick;
  mode.cooldown = {};
  const WeaponTable table = makeWeaponTable(settings).table;
  Character sender{"storm", 1000, table};
  LoadoutProxy proxy{1000};
  Controls held;
  held.input.holdAttack(true);
  std::uint32_t shots = 0;
  for (int tick = 0; tick <= 1000; ++tick) {
    sender.update(held);
    proxy.update();
    if (tick % 100 == 0) proxy.apply(sender.tracker.snapshot());
    shots = proxy.nextView().attacks;
  }
  CHECK(shots == 1001 * 32);
}

TEST_CASE("a charge goes on between snapshots, and in silence the barrel stops") {
  Controls held;
  held.input.holdAttack(true);
  const auto afterSilence = [&](const char* weapon, int silentTicks) {
    Character sender{weapon};
    for (int tick = 0; tick < 15; ++tick) sender.update(held);
    LoadoutProxy proxy;
    proxy.apply(sender.tracker.snapshot());
    LoadoutView view = proxy.nextView();
    for (int tick = 0; tick < silentTicks; ++tick) {
      proxy.update();
      view = proxy.nextView();
    }
    return view;
  };
  CHECK(afterSilence("bow", 15).charge == 0.5F);
  CHECK(afterSilence("bow", 100).charge == 1);
  CHECK(afterSilence("minigun", 30).spin == 0.33F);
  CHECK(afterSilence("minigun", 31).spin == 0);
}

TEST_CASE("each hand of a TwoHands has its own cues") {
  const WeaponTable& table = presets::arsenalTable();
  TwoHands<Character::slotCount> both{table};
  for (const auto& [hand, name] : {std::pair{Hand::main, "carbine"}, std::pair{Hand::off, "sword"}}) {
    REQUIRE(both.change(hand)->give(0, table.weapon(name)));
    REQUIRE(both.change(hand)->equipNow(0));
  }
  LoadoutTracker trackers[2];
  LoadoutDriver driver;
  Controls mainKeys;
  Controls offKeys;
  mainKeys.input.pressAttack();
  offKeys.input.holdAlt(true);
  const TwoHandsEvents events = both.update(mainKeys, offKeys);
  trackers[0].observe(both, Hand::main, mainKeys, events);
  trackers[1].observe(both, Hand::off, offKeys, events);

  const auto eventsOf = [](const LoadoutCommands& commands) {
    std::string text;
    for (const LoadoutCommand& command : commands) {
      if (!isVariable(command.cue)) text += fmt::format("{} {}, ", toString(command.hand), toString(command.cue));
    }
    return text;
  };
  CHECK(eventsOf(driver.updateBoth(trackers[0].nextView(), trackers[1].nextView())) ==
        "main equip, off equip, main ready, off ready, main singleShot, off chargeStart, ");
  CHECK(eventsOf(driver.update(trackers[0].nextView())) == "off equip, off unarmed, off chargeEnd, ");
  CHECK(driver.update(trackers[0].nextView()).empty());
}

}  // namespace
}  // namespace shown
