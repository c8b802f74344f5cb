/// @file
/// What a weapon file may hold. One past any of these is refused before it can cost much time or memory.
#pragma once
#include <cstddef>

namespace quickswap {

/// The newest `format` of a weapon file, which is the one that is written.
inline constexpr int weaponFileFormat = 1;

namespace limits {
inline constexpr std::size_t mostFileBytes = 4U << 20U;  ///< in a weapon file
inline constexpr std::size_t mostLineBytes = 16'384;     ///< in one of its lines
inline constexpr std::size_t mostFileValues = 262'144;   ///< its values and tables together
inline constexpr std::size_t mostFileDots = 65'536;      ///< the dots in all its keys and headers together
inline constexpr std::size_t mostFileDepth = 16;         ///< parts of a dotted key, and brackets within brackets
inline constexpr std::size_t longestGameName = 255;      ///< bytes in the dotted name of one of the game's values
}  // namespace limits

}  // namespace quickswap
