// Just enough of each engine's names for the examples beside this file to compile. They are not the engines.
#pragma once

// ---- Unreal
#define UCLASS(...)
#define GENERATED_BODY() using Super = UActorComponent;
enum ELevelTick {};
struct FActorComponentTickFunction;
struct UActorComponent {
  virtual ~UActorComponent() = default;
  virtual void TickComponent(float, ELevelTick, FActorComponentTickFunction*);
  struct {
    bool bCanEverTick = false;
  } PrimaryComponentTick;
};

// ---- Godot
#define GDCLASS(Class, Base)
namespace godot {
struct Node3D {
  virtual ~Node3D() = default;
  virtual void _ready();
  virtual void _process(double);
  virtual void _physics_process(double);
};
struct Engine {
  static Engine* get_singleton();
  int get_physics_ticks_per_second() const;
  double get_physics_interpolation_fraction() const;
};
struct Input {
  static Input* get_singleton();
  bool is_action_pressed(const char*) const;
  bool is_action_just_pressed(const char*) const;
};
}  // namespace godot

// ---- raylib
enum { KEY_ONE, MOUSE_BUTTON_LEFT };
bool WindowShouldClose();
bool IsKeyPressed(int);
bool IsMouseButtonDown(int);
float GetMouseWheelMove();
float GetFrameTime();
void BeginDrawing();
void EndDrawing();

// ---- The game
enum class Gun { pistol, rifle };
void logError(const char* message);
void shoot(Gun gun);
void drawWeapon(Gun gun, float height);
