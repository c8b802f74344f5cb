#include "playground/drawing/renderer.hpp"

#include <epoxy/gl.h>

#include <cstddef>
#include <stdexcept>
#include <string>

namespace playground {
namespace {

constexpr vec3 toSun{-0.58F, 0.58F, 0.57F};

// All the light is worked out at the vertices, which keeps it quick with no graphics card.
constexpr const char* vertexShader = R"(#version 330 core
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 colour;
layout(location = 3) in vec2 uv;
uniform mat4 worldToClip, transform;
uniform mat3 normalTransform;
uniform vec3 eye, toSun, hazeColour;
uniform vec4 tint;
uniform float glow, gloss;
out vec4 lit;
out vec3 added;
out vec2 texel;

void main() {
  vec4 world = transform * vec4(position, 1);
  vec3 facing = normalize(normalTransform * normal);
  vec3 toEye = normalize(eye - world.xyz);
  vec3 light = mix(vec3(0.36, 0.32, 0.42), vec3(0.54, 0.56, 0.72), 0.5 + 0.5 * facing.y) +
               vec3(0.78, 0.6, 0.38) * max(dot(facing, toSun), 0);
  float highlight = smoothstep(0.955, 0.995, dot(facing, normalize(toSun + toEye)));
  float rim = pow(1 - min(abs(dot(facing, toEye)), 1), 3);
  float haze = (1 - glow) * (1 - exp(-max(distance(eye, world.xyz) - 8, 0) / 190));
  lit = colour * tint * vec4(mix(light, vec3(1), glow) * (1 - haze), 1);
  added = hazeColour * haze + gloss * (0.5 * highlight + 0.35 * rim);
  texel = uv;
  gl_Position = worldToClip * world;
})";

constexpr const char* fragmentShader = R"(#version 330 core
uniform sampler2D surface;
in vec4 lit;
in vec3 added;
in vec2 texel;
out vec4 pixel;

void main() { pixel = lit * texture(surface, texel) + vec4(added, 0); })";

GLuint linkProgram() {
  const GLuint program = glCreateProgram();
  char log[1024] = "";
  GLint done = GL_FALSE;
  for (const auto& [kind, source] :
       {std::pair<GLenum, const char*>{GL_VERTEX_SHADER, vertexShader}, {GL_FRAGMENT_SHADER, fragmentShader}}) {
    const GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    glGetShaderiv(shader, GL_COMPILE_STATUS, &done);
    glGetShaderInfoLog(shader, sizeof log, nullptr, log);
    if (done == GL_FALSE) throw std::runtime_error{std::string{"a shader does not compile: "} + log};
    glAttachShader(program, shader);
  }
  glLinkProgram(program);
  glGetProgramiv(program, GL_LINK_STATUS, &done);
  glGetProgramInfoLog(program, sizeof log, nullptr, log);
  if (done == GL_FALSE) throw std::runtime_error{std::string{"the shaders do not link: "} + log};
  return program;
}

GLuint makeTexture(int width, int height, const void* rgbPixels, GLint filter) {
  GLuint texture = 0;
  glGenTextures(1, &texture);
  glBindTexture(GL_TEXTURE_2D, texture);
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGB, GL_UNSIGNED_BYTE, rgbPixels);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
  return texture;
}

GLuint makeVertexArray(const Triangles& triangles) {
  GLuint array = 0;
  GLuint buffer = 0;
  glGenVertexArrays(1, &array);
  glGenBuffers(1, &buffer);
  glBindVertexArray(array);
  glBindBuffer(GL_ARRAY_BUFFER, buffer);
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(triangles.size() * sizeof(Vertex)), triangles.data(),
               GL_STATIC_DRAW);
  const auto attribute = [](GLuint location, GLint floats, std::size_t offset) {
    glEnableVertexAttribArray(location);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer
    glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, sizeof(Vertex), reinterpret_cast<void*>(offset));
  };
  attribute(0, 3, offsetof(Vertex, position));
  attribute(1, 3, offsetof(Vertex, normal));
  attribute(2, 4, offsetof(Vertex, colour));
  attribute(3, 2, offsetof(Vertex, uv));
  return array;
}

}  // namespace

Renderer::Renderer() : program_(linkProgram()) {}

void Renderer::draw(const Scene& scene, glm::ivec4 viewport) {
  glViewport(viewport.x, viewport.y, viewport.z, viewport.w);
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_CULL_FACE);
  glUseProgram(program_);
  glUniformMatrix4fv(uniform("worldToClip"), 1, GL_FALSE, &scene.worldToClip[0].x);
  glUniform3fv(uniform("eye"), 1, &scene.eye.x);
  glUniform3fv(uniform("toSun"), 1, &toSun.x);
  glUniform3fv(uniform("hazeColour"), 1, &hazeColour.x);

  // The held weapon has the nearest part of the depth range to itself, so that it never sinks into a wall.
  glDepthRange(0, 0.1);
  drawPieces(scene.held);
  glDepthRange(0.1, 1);
  drawPieces(scene.solids);
  drawPieces(scene.backdrop);

  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  glDepthMask(GL_FALSE);
  drawShadows(scene.solids);
  drawPieces(scene.sheer);
  glDepthMask(GL_TRUE);
  glDisable(GL_BLEND);
}

unsigned Renderer::icon(Model model) {
  unsigned& texture = icons_[model];
  if (texture != 0) return texture;
  constexpr int size = 256;
  GLuint frame = 0;
  GLuint depth = 0;
  glGenFramebuffers(1, &frame);
  glGenRenderbuffers(1, &depth);
  glBindFramebuffer(GL_FRAMEBUFFER, frame);
  glBindRenderbuffer(GL_RENDERBUFFER, depth);
  glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH24_STENCIL8, size, size);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER, depth);
  texture = makeTexture(size, size, nullptr, GL_LINEAR);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
  draw(iconOf(model), {0, 0, size, size});
  glBindTexture(GL_TEXTURE_2D, texture);
  glGenerateMipmap(GL_TEXTURE_2D);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
  glDeleteFramebuffers(1, &frame);
  glDeleteRenderbuffers(1, &depth);
  return texture;
}

const Renderer::Uploaded& Renderer::uploaded(MeshId id) {
  if (const auto found = meshes_.find(id); found != meshes_.end()) return found->second;
  const Mesh mesh = buildMesh(id);
  const kit::Image plain{1, 1, {255, 255, 255}};
  const kit::Image& image = mesh.texture != nullptr ? *mesh.texture : plain;
  return meshes_[id] = {makeVertexArray(mesh.triangles), static_cast<int>(mesh.triangles.size()),
                        makeTexture(image.width, image.height, image.pixels.data(), GL_NEAREST)};
}

void Renderer::drawPieces(const Pieces& pieces) {
  for (const Piece& piece : pieces) {
    const Uploaded& mesh = uploaded(piece.mesh);
    const glm::mat3 normalTransform = glm::transpose(glm::inverse(glm::mat3{piece.transform}));
    glUniformMatrix4fv(uniform("transform"), 1, GL_FALSE, &piece.transform[0].x);
    glUniformMatrix3fv(uniform("normalTransform"), 1, GL_FALSE, &normalTransform[0].x);
    glUniform4fv(uniform("tint"), 1, &piece.tint.x);
    glUniform1f(uniform("glow"), piece.glow);
    glUniform1f(uniform("gloss"), piece.gloss);
    glBindTexture(GL_TEXTURE_2D, mesh.texture);
    glBindVertexArray(mesh.vertexArray);
    glDrawArrays(GL_TRIANGLES, 0, mesh.vertexCount);
  }
}

// The floor is flat, so a shadow is its caster, pressed almost flat along the light. The stencil darkens a pixel once.
void Renderer::drawShadows(Pieces casters) {
  mat4 flatten = placed({0, 0.008F, 0});
  flatten[1] = {-toSun.x / toSun.y, 0.001F, -toSun.z / toSun.y, 0};
  for (Piece& piece : casters) piece = {piece.mesh, flatten * piece.transform, {0.03F, 0.02F, 0.16F, 0.36F}, 1};
  glEnable(GL_STENCIL_TEST);
  glStencilFunc(GL_EQUAL, 0, 0xFF);
  glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
  drawPieces(casters);
  glDisable(GL_STENCIL_TEST);
}

int Renderer::uniform(const char* name) const { return glGetUniformLocation(program_, name); }

}  // namespace playground
