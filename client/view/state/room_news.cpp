#include "client/view/state/room_news.hpp"

#include <utility>

#include "common/protocol/ids.hpp"
#include "common/text/isolate.hpp"
#include "common/wording/names.hpp"

namespace arcade::client {

void RoomNews::follow(const Session& session, Notices& notices) {
  const bool knockBegan = !std::exchange(knocking_, session.knocking()) && knocking_;
  const std::string code = session.room() ? session.room()->code : "";
  const bool stayed = std::exchange(code_, code) == code;
  if (code.empty()) return;
  if (knockBegan) notices.notify(tr("The room is locked, so the host has been asked."));

  const auto& knocks = session.visitors().knocks;
  if (std::exchange(knocks_, knocks.size()) < knocks.size())
    notices.announce(tr("{name} is knocking", {{"name", nameText(knocks.back().name)}}));

  const msg::Room::Player* seat = session.seat();
  if (!std::exchange(hosting_, session.hosting()) && hosting_ && stayed && seat != nullptr)
    notices.notify(tr("You are now the host."));

  const bool reset = seat != nullptr && seat->racer.name != session.name() &&
                     seat->racer.name == plainNameOf(session.self());
  if (!std::exchange(nameReset_, reset) && reset)
    notices.warn(tr("The host has reset your name. You can choose another under Room."));

  const auto& group = session.group();
  if (group && std::exchange(groupId_, group->id) != group->id && !group->joined)
    notices.notify(
        tr("You are invited to {group}. Join under Room.", {{"group", isolated(group->name)}}));
}

}  // namespace arcade::client
