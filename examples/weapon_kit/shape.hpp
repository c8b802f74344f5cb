// The numbers that a weapon is lofted from. Lengths are metres at the standard fist, and angles are degrees.
// The default row of kinds.toml explains each one, and fields.cpp has their ranges.
#pragma once

namespace kit {

inline constexpr float standardFist = 0.11F;

enum class Builder { blade, wings, claw, limbs, barrel };
enum class ButtStyle { none, pommel, ferrule, spike, stock };
enum class Section { flat, ridge, fuller, backed };

struct Wings {
  int count;
  float reach, root, edge, thickness, drop, round, spike;
};

struct Shape {
  Builder builder;
  float swell, ragged, twist, cog;
  struct {
    float below, above, radius, crook;
  } haft;
  struct {
    float length, radius, second;
    int hands;
  } grip;
  struct {
    ButtStyle style;
    float size;
  } butt;
  struct {
    float span, thickness, sweep;
  } guard;
  struct {
    Section section;
    float length, width, thickness, heel, belly, taper, point, curve;
  } blade;
  Wings wings, vanes;
  struct {
    int prongs;
    float orb, reach;
  } claw;
  struct {
    bool crosswise;
    float span, brace, width, recurve, turn;
  } limbs;
  struct {
    float length, radius, flare, angle;
  } barrel;
  struct {
    int count;
    float length, curl;
  } thorns;
};

// What one level of ornament turns on.
struct Ornament {
  bool fuller, shapedGuard, collars, gem, finials, inlay, secondGem;
};

}  // namespace kit
