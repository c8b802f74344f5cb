// Keys as they are pressed, and a few lines that are drawn over and over.
#pragma once
#include <ostream>
#include <string>
#include <vector>

namespace multiplayer {

class Terminal {
 public:
  // With `readsKeys`, it takes the standard input over until it is destroyed. That may be a pipe too.
  Terminal(std::ostream& out, bool readsKeys);
  ~Terminal();
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;

  // Those pressed since the last call. It never waits.
  std::string keys() const;

  // Draws over the lines that it drew last. It does nothing unless this program has the screen to itself.
  void show(const std::vector<std::string>& lines);
  // The same, but a file or a pipe gets these too.
  void showLast(const std::vector<std::string>& lines);

 private:
  std::ostream& out_;
  std::vector<std::string> shown_;
  bool readsKeys_;
  bool tookKeyboard_;
};

}  // namespace multiplayer
