#include "client/view/ui/tree.hpp"

#include <array>

#include <nlohmann/json.hpp>

namespace arcade::client {
namespace {

using Json = nlohmann::json;

constexpr std::array kRoleNames{"heading", "paragraph", "button", "textbox", "slider",
                                "list",    "listitem",  "group",  "dialog"};
constexpr std::array kFieldKindNames{"text", "code", "password"};

Json jsonOf(const UiNode& node, float scale) {
  const auto toPixels = [scale](float units) { return std::lround(units * scale); };
  Json json;
  json["role"] = kRoleNames.at(static_cast<std::size_t>(node.role));
  json["name"] = node.name;
  json["depth"] = node.depth;
  json["x"] = toPixels(node.rect.x);
  json["y"] = toPixels(node.rect.y);
  json["width"] = toPixels(node.rect.w);
  json["height"] = toPixels(node.rect.h);
  if (!node.id.empty()) json["id"] = node.id;
  if (node.focusable) json["focused"] = node.focused;
  if (node.disabled) json["disabled"] = true;
  if (node.settling) json["settling"] = true;
  if (node.pressed) json["pressed"] = *node.pressed;
  if (node.role == Role::Heading) json["level"] = node.level;
  if (node.role == Role::TextBox) {
    json["value"] = node.value;
    json["placeholder"] = node.placeholder;
    json["kind"] = kFieldKindNames.at(static_cast<std::size_t>(node.kind));
    json["text_size"] = toPixels(node.textSize);
  }
  if (node.role == Role::Slider) {
    json["value"] = node.value;
    json["position"] = node.position;
    json["maximum"] = node.maximum;
  }
  return json;
}

}  // namespace

std::string encodeTree(const UiTree& tree) {
  Json json;
  json["width"] = std::lround(tree.sizePx.x);
  json["height"] = std::lround(tree.sizePx.y);
  Json& nodes = json["nodes"] = Json::array();
  for (const UiNode& node : tree.nodes) nodes.push_back(jsonOf(node, tree.scale));
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace arcade::client
