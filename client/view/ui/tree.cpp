#include "client/view/ui/tree.hpp"

#include <array>

#include "common/protocol/json_fields.hpp"

namespace arcade::client {
namespace {

using json::Json;

constexpr std::array kRoleNames{"heading", "paragraph", "button", "textbox", "slider",
                                "list",    "listitem",  "group",  "dialog"};
constexpr std::array kFieldKindNames{"text", "code", "password"};

Json jsonOf(const UiNode& node, float scale) {
  const auto toPixels = [scale](float units) { return std::lround(units * scale); };
  Json object;
  object["role"] = kRoleNames.at(static_cast<std::size_t>(node.role));
  object["name"] = node.name;
  object["depth"] = node.depth;
  object["x"] = toPixels(node.rect.x);
  object["y"] = toPixels(node.rect.y);
  object["width"] = toPixels(node.rect.w);
  object["height"] = toPixels(node.rect.h);
  if (!node.id.empty()) object["id"] = node.id;
  if (node.focusable) object["focused"] = node.focused;
  if (node.disabled) object["disabled"] = true;
  if (node.settling) object["settling"] = true;
  if (node.pressed) object["pressed"] = *node.pressed;
  if (node.role == Role::Heading) object["level"] = node.level;
  if (node.role == Role::TextBox) {
    object["value"] = node.value;
    object["placeholder"] = node.placeholder;
    object["kind"] = kFieldKindNames.at(static_cast<std::size_t>(node.kind));
    object["text_size"] = toPixels(node.textSize);
  }
  if (node.role == Role::Slider) {
    object["value"] = node.value;
    object["position"] = node.position;
    object["maximum"] = node.maximum;
  }
  return object;
}

}  // namespace

std::string encodeTree(const UiTree& tree) {
  Json object;
  object["width"] = std::lround(tree.sizePx.x);
  object["height"] = std::lround(tree.sizePx.y);
  Json& nodes = object["nodes"] = Json::array();
  for (const UiNode& node : tree.nodes) nodes.push_back(jsonOf(node, tree.scale));
  return json::dump(object);
}

}  // namespace arcade::client
