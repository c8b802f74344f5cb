// What a player takes home: "Save as scenario" and "Copy as C++".
#include <fmt/format.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "playground/simulation/saving.hpp"
#include "programs/playground/playing.hpp"
#include "programs/playground/random_player.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "timeline/command.hpp"

namespace playground {
namespace {

namespace fs = std::filesystem;

using files::contentOf;
using files::Folder;

bool passesCheck(const fs::path& file) {
  std::istringstream in;
  std::ostringstream out;
  const int status = timeline::runCommand({"--check", file.string()}, in, out, out);
  UNSCOPED_INFO(out.str());
  return status == 0;
}

// Field by field and in order, so that it shares nothing with toCpp.
std::string assertionsFor(const Tuning& tuning) {
  const auto time = [](quickswap::Duration length) { return fmt::format("microseconds({})", length.microseconds()); };
  const auto& [rate, tie, ownWeapon, whileRaising, buffer] = tuning.config;
  std::string text = fmt::format(
      "static_assert(tuned::config() == Config{{{{{}, {}}}, Tie{{{}}}, OwnWeapon{{{}}}, WhileRaising{{{}}}, {}}});\n"
      "static_assert(tuned::swapSpeed == {} && tuned::attackSpeed == {});\n",
      rate.ticks, rate.seconds, static_cast<int>(tie), static_cast<int>(ownWeapon), static_cast<int>(whileRaising),
      time(buffer), tuning.swapSpeed, tuning.attackSpeed);
  for (Model model = 0; model < tuning.specs.size(); ++model) {
    const auto& [lower, raise, attack, alt, lock, priority, group, hasAlt, automatic, altAutomatic, inCycle, shares] =
        tuning.specs[model];
    text += fmt::format("static_assert(tuned::{}() == WeaponSpec{{{}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}}});\n",
                        nameOf(model), time(lower), time(raise), time(attack), time(alt), time(lock), priority, group,
                        hasAlt, automatic, altAutomatic, inCycle, shares);
  }
  return text;
}

// Empty if it compiles.
std::string errorsIn(const std::string& code) {
  const Folder folder;
  std::ofstream{folder.path / "tuned.cpp"} << code;
  const std::string command = fmt::format(
      "'{0}' -std=c++17 -fsyntax-only -Werror '@{1}/.cmake/warnings.txt' '-I{1}/include' '{2}/tuned.cpp' 2>'{2}/log'",
      COMPILER, QUICKSWAP_SOURCE_DIR, folder.path.string());
  return std::system(command.c_str()) == 0 ? "" : "failed: " + contentOf(folder.path / "log");
}

}  // namespace

TEST_CASE("A saved scenario passes timeline --check, whatever was played") {
  const Folder folder;
  std::string everything;
  for (unsigned seed = 1; seed <= 40; ++seed) {
    RandomPlayer player{seed};
    for (const int frames : {50, 1500}) {
      player.play(frames);
      const Saved saved = saveScenario(player.game().recorder(), folder.path);
      INFO("seed " << seed << ": " << saved.message);
      REQUIRE(passesCheck(saved.file));
      everything += contentOf(saved.file);
    }
  }
  for (const char* part : {" rate ",
                           " rule ",
                           " spec ",
                           " speed ",
                           " take ",
                           " pickup ",
                           " group ",
                           " step ",
                           " last\n",
                           " holster\n",
                           " hold\n",
                           " hold-alt\n",
                           " usable ",
                           " suggest ",
                           " bare\n",
                           " block swap\n",
                           " block busy\n",
                           " attacked thrown",
                           " attacked staff alt\n",
                           " swap-refused ",
                           " attack-refused unusable"}) {
    INFO("no play held '" << part << "'");
    CHECK(everything.find(part) != std::string::npos);
  }
}

TEST_CASE("A scenario expects the events of the live game") {
  const Folder folder;
  Game game;
  game.tick(play::press());
  game.tick(play::select(1));
  game.tick(play::press());
  run(game, 30);
  game.steal();
  game.tick({});
  game.steal();  // no tick has seen this one
  const Saved saved = saveScenario(game.recorder(), folder.path);
  const std::string text = contentOf(saved.file);
  CHECK(text.substr(text.find("0 equip 0")) == R"(0 equip 0
0 attack
1 select 1
2 attack
33 take 1
end 34
expect
0 equipped sword
0 ready sword
0 attacked sword
1 lowering sword
2 attack-refused switching
12 unequipped sword
12 equipped firearm
12 raising firearm
30 ready firearm
33 unequipped firearm
33 bare
)");
  CHECK(passesCheck(saved.file));
}

TEST_CASE("What is done before the first tick is saved too") {
  const Folder folder;
  Game game{RandomPlayer{1}.anyTuning()};
  game.steal();
  game.tune(presetTuning(quickswap::presets::all[0]));
  run(game, 100);
  CHECK(passesCheck(saveScenario(game.recorder(), folder.path).file));
}

TEST_CASE("A full record ends on a whole tick, and the switcher goes on") {
  const Folder folder;
  const auto mostBytes = GENERATE(range<std::size_t>(2000, 2200, 25));
  Recorder hands{mostBytes};
  for (const int slot : {0, 1}) hands.give(slot, {static_cast<Model>(slot), {}}, {});
  for (int tick = 0; tick < 2000; ++tick) {
    quickswap::Input input = tick % 70 == 0 ? play::select(tick / 70 % 2) : quickswap::Input{};
    input.holdAttack(true);
    static_cast<void>(hands.update(input, {}));
  }
  CHECK(hands.full());
  CHECK(hands.phase() == quickswap::Phase::ready);
  const Saved saved = saveScenario(hands, folder.path);
  CHECK(saved.message.find("all that a scenario holds") != std::string::npos);
  CHECK(fs::file_size(saved.file) <= mostBytes);
  CHECK(passesCheck(saved.file));
}

TEST_CASE("Saving never replaces a file, and a failure names its cause") {
  const Folder folder;
  Game game;
  CHECK(saveScenario(game.recorder(), folder.path).message == "There is nothing to save yet: no tick has run");
  CHECK(fs::is_empty(folder.path));

  game.tick({});
  const fs::path earlier = folder.path / "playground-1.txt";
  std::ofstream{earlier} << "precious";
  CHECK(saveScenario(game.recorder(), folder.path).file == folder.path / "playground-2.txt");
  CHECK(saveScenario(game.recorder(), folder.path / "new").file == folder.path / "new/playground-1.txt");

  const Saved failed = saveScenario(game.recorder(), earlier);
  CHECK(failed.file.empty());
  CHECK(failed.message == "Cannot save to " + earlier.string() + ": Not a directory");
  CHECK(contentOf(earlier) == "precious");
}

TEST_CASE("The copied C++ compiles, and gives the same settings") {
  std::vector<Tuning> tunings{kitTuning()};
  for (const quickswap::presets::Preset& preset : quickswap::presets::all) tunings.push_back(presetTuning(preset));
  for (unsigned seed = 1; seed <= 10; ++seed) tunings.push_back(RandomPlayer{seed}.anyTuning());

  std::string code;
  int count = 0;
  for (const Tuning& tuning : tunings) {
    code += fmt::format(
        "#undef tuned\n#define tuned tuned{0}\n{1}namespace test{0} {{\nusing namespace quickswap;\n{2}}}\n", ++count,
        toCpp(tuning), assertionsFor(tuning));
  }
  CHECK_THAT(errorsIn(code), Catch::Matchers::Equals(""));

  Tuning other = kitTuning();
  other.specs.back().sharesWait = true;
  const std::string errors = errorsIn(toCpp(kitTuning()) + "using namespace quickswap;\n" + assertionsFor(other));
  CHECK(errors.find("static assertion failed") != std::string::npos);
}

}  // namespace playground
