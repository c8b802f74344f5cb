#include "multiplayer/terminal.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <iostream>

#ifdef _WIN32
#include <conio.h>
#include <io.h>
#else
#include <poll.h>
#include <termios.h>
#include <unistd.h>
#endif

namespace multiplayer {
namespace {

#ifdef _WIN32

bool hasScreen() { return _isatty(_fileno(stdout)) != 0; }
bool takeKeyboard() { return false; }
void giveKeyboardBack() {}

std::string waitingKeys() {
  std::string keys;
  while (_kbhit() != 0) keys += static_cast<char>(_getch());
  return keys;
}

#else

termios usualTerminal{};

bool isInForeground(int file) { return tcgetpgrp(file) == getpgrp(); }
bool hasScreen() { return isInForeground(STDOUT_FILENO); }

bool takeKeyboard() {
  if (!isInForeground(STDIN_FILENO) || tcgetattr(STDIN_FILENO, &usualTerminal) != 0) return false;
  termios raw = usualTerminal;
  raw.c_lflag &= ~tcflag_t{ICANON | ECHO};
  raw.c_cc[VSUSP] = raw.c_cc[VQUIT] = _POSIX_VDISABLE;  // each would leave the terminal as it is now
  return tcsetattr(STDIN_FILENO, TCSANOW, &raw) == 0;
}

void giveKeyboardBack() { tcsetattr(STDIN_FILENO, TCSAFLUSH, &usualTerminal); }

std::string waitingKeys() {
  // A program in the background would be stopped for reading.
  if (isatty(STDIN_FILENO) != 0 && !isInForeground(STDIN_FILENO)) return "";
  pollfd input{STDIN_FILENO, POLLIN, 0};
  char keys[64];
  const ssize_t count = poll(&input, 1, 0) > 0 ? read(STDIN_FILENO, keys, sizeof keys) : 0;
  return {keys, count > 0 ? static_cast<std::size_t>(count) : 0};
}

#endif

}  // namespace

Terminal::Terminal(std::ostream& out, bool readsKeys)
    : out_(out), readsKeys_(readsKeys), tookKeyboard_(readsKeys && takeKeyboard()) {}

Terminal::~Terminal() {
  if (tookKeyboard_) giveKeyboardBack();
}

std::string Terminal::keys() const {
  std::string pressed = readsKeys_ ? waitingKeys() : "";
  // An arrow or a function key is an escape, a bracket or an O, some numbers, and one last character.
  for (std::size_t start = 0; (start = pressed.find('\x1b')) != std::string::npos;) {
    const std::size_t last = pressed.find_first_not_of("0123456789;", start + 2);
    pressed.erase(start, last == std::string::npos ? last : last - start + 1);
  }
  return pressed;
}

void Terminal::show(const std::vector<std::string>& lines) {
  if (lines == shown_ || &out_ != &std::cout || !hasScreen()) return;
  // Up, and no wrapping: in a narrow window, a line must still take one row.
  std::string text = shown_.empty() ? "" : fmt::format("\x1b[{}A", shown_.size());
  for (const std::string& line : lines) text += "\r\x1b[K\x1b[?7l" + line + "\x1b[?7h\n";
  out_ << text << std::flush;
  shown_ = lines;
}

void Terminal::showLast(const std::vector<std::string>& lines) {
  show(lines);
  if (lines == shown_) return;
  for (const std::string& line : lines) out_ << line << '\n';
}

}  // namespace multiplayer
