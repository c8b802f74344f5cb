// Lofts low-poly weapons from a table, checks them and writes glTF binaries. See docs/weapon-kit.md.
#include <iostream>

#include "weapon_kit/command.hpp"

int main(int argc, char** argv) { return kit::runCommand({argv + 1, argv + argc}, std::cout, std::cerr); }
