// The one source that knows glTF.
#include "weapon_kit/glb.hpp"

#include <tiny_gltf.h>

#include <cmath>
#include <cstring>
#include <glm/gtc/color_space.hpp>
#include <glm/gtc/quaternion.hpp>
#include <numeric>
#include <sstream>

#include "weapon_kit/fields.hpp"
#include "weapon_kit/sheet.hpp"
#include "weapon_kit/solid.hpp"
#include "weapon_kit/texture.hpp"

namespace kit {
namespace {

using tinygltf::Model;
using tinygltf::Value;

template <class List>
int lastOf(const List& list) {
  return static_cast<int>(list.size()) - 1;
}

std::vector<double> numbersOf(vec3 value) { return {value.x, value.y, value.z}; }

template <class Items>
int addView(Model& model, const Items& items, int target) {
  std::vector<unsigned char>& data = model.buffers[0].data;
  tinygltf::BufferView& view = model.bufferViews.emplace_back();
  view.buffer = 0;
  view.byteOffset = data.size();
  view.byteLength = items.size() * sizeof items[0];
  view.target = target;
  data.resize((data.size() + view.byteLength + 3) / 4 * 4);
  std::memcpy(&data[view.byteOffset], items.data(), view.byteLength);
  return lastOf(model.bufferViews);
}

int addAccessor(Model& model, std::size_t offset, std::size_t count, int type, int componentType) {
  tinygltf::Accessor& accessor = model.accessors.emplace_back();
  accessor.bufferView = lastOf(model.bufferViews);
  accessor.byteOffset = offset;
  accessor.count = count;
  accessor.type = type;
  accessor.componentType = componentType;
  return lastOf(model.accessors);
}

void addPrimitive(Model& model, const std::vector<Vertex>& vertices, int material) {
  if (vertices.empty()) return;
  tinygltf::Primitive& primitive = model.meshes[0].primitives.emplace_back();
  primitive.mode = TINYGLTF_MODE_TRIANGLES;
  primitive.material = material;

  addView(model, vertices, TINYGLTF_TARGET_ARRAY_BUFFER);
  model.bufferViews.back().byteStride = sizeof(Vertex);
  const auto attribute = [&](const char* name, std::size_t offset, int type) {
    primitive.attributes[name] = addAccessor(model, offset, vertices.size(), type, TINYGLTF_COMPONENT_TYPE_FLOAT);
  };
  attribute("POSITION", offsetof(Vertex, position), TINYGLTF_TYPE_VEC3);
  Box box;
  for (const Vertex& vertex : vertices) box.add(vertex.position);
  model.accessors.back().minValues = numbersOf(box.low);
  model.accessors.back().maxValues = numbersOf(box.high);
  attribute("NORMAL", offsetof(Vertex, normal), TINYGLTF_TYPE_VEC3);
  attribute("TEXCOORD_0", offsetof(Vertex, uv), TINYGLTF_TYPE_VEC2);

  // glTF does not need indices, but some importers do.
  std::vector<std::uint16_t> indices(vertices.size());
  std::iota(indices.begin(), indices.end(), std::uint16_t{0});
  addView(model, indices, TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
  primitive.indices =
      addAccessor(model, 0, indices.size(), TINYGLTF_TYPE_SCALAR, TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT);
}

void addMaterials(Model& model, const Weapon& weapon) {
  tinygltf::Image& image = model.images.emplace_back();
  image.bufferView = addView(model, toPng(weapon.texture), 0);
  image.mimeType = "image/png";
  tinygltf::Sampler& sampler = model.samplers.emplace_back();
  sampler.minFilter = sampler.magFilter = TINYGLTF_TEXTURE_FILTER_LINEAR;  // mipmaps would mix the strips
  tinygltf::Texture& texture = model.textures.emplace_back();
  texture.source = texture.sampler = 0;

  model.materials.resize(2);
  for (tinygltf::Material& material : model.materials) {
    material.pbrMetallicRoughness.metallicFactor = 0;
    material.pbrMetallicRoughness.roughnessFactor = 0.6;
  }
  model.materials[0].name = "surface";
  model.materials[0].pbrMetallicRoughness.baseColorTexture.index = 0;
  const vec3 glow = glm::min(glm::convertSRGBToLinear(weapon.glow), 1.0F);
  model.materials[1].name = "glow";
  model.materials[1].emissiveFactor = numbersOf(glow);
  // As bright as its light, for a shader that has no emission.
  model.materials[1].pbrMetallicRoughness.baseColorFactor = {glow.r, glow.g, glow.b, 1};
}

template <class Row>
Value objectOf(Row row) {
  Value::Object object;
  for (const Field& field : fieldsOf(row)) {
    Value& value = object[field.key];
    value = Value{std::round(field.get() * 1e6) / 1e6};
    if (field.type == Field::Type::whole) value = Value{static_cast<int>(field.get())};
    if (field.type == Field::Type::flag) value = Value{field.get() != 0};
  }
  return Value{object};
}

Value extrasOf(const Weapon& weapon) {
  Value::Object motions;
  for (std::size_t i = 0; i < motionNames.size(); ++i) {
    Value::Array keyframes;
    for (const Keyframe& keyframe : weapon.motions.keyframes[i]) keyframes.push_back(objectOf(keyframe));
    if (!keyframes.empty()) motions[std::string{motionNames[i]}] = Value{keyframes};
  }
  return Value{Value::Object{{"kind", Value{weapon.kind}},
                             {"theme", Value{weapon.theme}},
                             {"fist", Value{std::round(standardFist * 1e6) / 1e6}},
                             {"spec", objectOf(weapon.spec)},
                             {"held", objectOf(weapon.motions.held)},
                             {"motions", Value{motions}}}};
}

void addPoint(Model& model, const char* name, vec3 at) {
  tinygltf::Node& node = model.nodes.emplace_back();
  node.name = name;
  node.translation = numbersOf(at);
  model.nodes[0].children.push_back(lastOf(model.nodes));
}

}  // namespace

std::string toGlb(const Weapon& weapon) {
  const std::string name = weapon.kind + '-' + weapon.theme;
  Model model;
  model.asset.version = "2.0";
  model.asset.generator = "quickswap weapon kit";
  model.buffers.emplace_back();
  model.meshes.emplace_back().name = name;
  addPrimitive(model, weapon.mesh.textured, 0);
  addPrimitive(model, weapon.mesh.glowing, 1);
  addMaterials(model, weapon);

  tinygltf::Node& root = model.nodes.emplace_back();
  root.name = name;
  root.mesh = 0;
  root.extras = extrasOf(weapon);
  addPoint(model, "grip", {});
  addPoint(model, "tip", weapon.landmarks.tip);
  if (weapon.landmarks.secondGrip) addPoint(model, "second_grip", *weapon.landmarks.secondGrip);
  if (weapon.landmarks.aim) {
    addPoint(model, "muzzle", weapon.landmarks.tip);
    const glm::quat turn = glm::normalize(glm::quat_cast(*weapon.landmarks.aim));
    model.nodes.back().rotation = {turn.x, turn.y, turn.z, turn.w};
  }
  model.scenes.emplace_back().nodes = {0};
  model.defaultScene = 0;

  std::ostringstream bytes;
  tinygltf::TinyGLTF writer;
  writer.SetImageWriter(nullptr, nullptr);  // the image is in the buffer already
  if (!writer.WriteGltfSceneToStream(&model, bytes, false, true)) throw std::runtime_error{"cannot encode " + name};
  return bytes.str();
}

quickswap::WeaponSpec specInGlb(std::string_view bytes) {
  const std::vector<unsigned char> data{bytes.begin(), bytes.end()};
  Model model;
  std::string error;
  std::string warning;
  if (!tinygltf::TinyGLTF{}.LoadBinaryFromMemory(&model, &error, &warning, data.data(),
                                                 static_cast<unsigned>(data.size()))) {
    throw InputError{"not a glTF binary: " + error};
  }
  if (model.nodes.empty() || !model.nodes[0].extras.Has("spec")) throw InputError{"the model has no weapon spec"};
  const Value& stored = model.nodes[0].extras.Get("spec");
  quickswap::WeaponSpec spec;
  for (const Field& field : fieldsOf(spec)) {
    if (!stored.Has(field.key)) throw InputError{"the model's spec has no " + field.key};
    const Value& value = stored.Get(field.key);
    const double number = value.IsBool() ? static_cast<double>(value.Get<bool>()) : value.GetNumberAsDouble();
    if (!(value.IsBool() || value.IsNumber()) || number < field.low || number > field.high) {
      throw InputError{"the model's spec has a bad " + field.key};
    }
    field.set(number);
  }
  return spec;
}

}  // namespace kit
