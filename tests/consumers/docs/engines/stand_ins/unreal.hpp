// Just enough of Unreal's names for unreal.cpp to compile. It is not Unreal.
#pragma once

#define UCLASS(...)
#define UFUNCTION(...)
#define GENERATED_BODY() using Super = UActorComponent;

using int32 = int;
enum ELevelTick {};
struct FActorComponentTickFunction;
struct UActorComponent {
  virtual ~UActorComponent() = default;
  virtual void TickComponent(float, ELevelTick, FActorComponentTickFunction*);
  struct {
    bool bCanEverTick = false;
  } PrimaryComponentTick;
};

struct UInputAction;
enum class ETriggerEvent { Started, Completed, Canceled };
struct UEnhancedInputComponent {
  template <class Object>
  void BindAction(const UInputAction*, ETriggerEvent, Object*, void (Object::*)());
};
