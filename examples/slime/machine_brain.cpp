#include <cassert>
#include <iterator>

#include "slime/brains.hpp"

namespace slime {

Animation animationOf(int state) {
  // In the order of Chart's states. Attack begins with its wind-up.
  constexpr Animation clips[] = {Animation::idle,    Animation::walk,   Animation::run,
                                 Animation::windUp,  Animation::windUp, Animation::strike,
                                 Animation::recover, Animation::flinch, Animation::melt};
  static_assert(std::size(clips) == Chart::stateCount);
  return clips[state];
}

Changes MachineBrain::update(Body& body, bool hit) {
  Changes changes;
  const auto observer = [&](const fsm::Change& change) {
    if (change.entered) body.animation = animationOf(change.state);
    changes.push_back(change);
  };
  [[maybe_unused]] const fsm::Outcome outcome =
      hit ? machine_.send(Event::damaged, body, observer) : machine_.update(body, observer);
  assert(outcome);  // no state raises more than one event a tick
  return changes;
}

quickswap::Blocks MachineBrain::blocks() const {
  quickswap::Blocks blocks;
  blocks.attack = blocks.swap = machine_.isIn<Hurt>() || machine_.isIn<Dead>();
  return blocks;
}

}  // namespace slime
