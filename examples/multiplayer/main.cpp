// A scripted fight between two predicting clients and a server, over UDP. See docs/multiplayer.md.
#include <iostream>

#include "multiplayer/program.hpp"

int main(int argc, char** argv) { return multiplayer::runProgram({argv + 1, argv + argc}, std::cout, std::cerr); }
