// Just enough of godot-cpp's names for examples/godot_game to compile. It is not godot-cpp.
#pragma once

#define GDCLASS(Class, Base) friend struct godot::ClassDB;
#define ADD_SIGNAL(signal) static_cast<void>(signal)
#define GDE_EXPORT

using GDExtensionBool = bool;
using GDExtensionInterfaceGetProcAddress = void*;
using GDExtensionClassLibraryPtr = void*;
struct GDExtensionInitialization;

namespace godot {

struct String {
  static String utf8(const char*);
};
struct Variant {
  enum Type { FLOAT, STRING };
};
struct PropertyInfo {
  PropertyInfo(Variant::Type, const char*);
};
struct MethodInfo {
  MethodInfo(const char*, PropertyInfo, PropertyInfo);
};
struct Engine {
  static Engine* get_singleton();
  bool is_editor_hint() const;
};
struct Node {
  virtual ~Node() = default;
  virtual void _process(double);
  void emit_signal(const char*, String, float);
};

int D_METHOD(const char*, const char* = nullptr);
struct ClassDB {
  template <class Method>
  static void bind_method(int, Method);
  template <class Class>
  static void register_class();
};

enum ModuleInitializationLevel { MODULE_INITIALIZATION_LEVEL_SCENE };
struct GDExtensionBinding {
  struct InitObject {
    InitObject(GDExtensionInterfaceGetProcAddress, GDExtensionClassLibraryPtr, GDExtensionInitialization*);
    void register_initializer(void (*)(ModuleInitializationLevel)) const;
    void set_minimum_library_initialization_level(ModuleInitializationLevel) const;
    GDExtensionBool init() const;
  };
};

}  // namespace godot
