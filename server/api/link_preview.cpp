#include "server/api/link_preview.hpp"

#include <algorithm>

#include <boost/algorithm/string/join.hpp>

#include "common/wording/cup_words.hpp"
#include "common/wording/wording.hpp"

namespace arcade::server {
namespace {

std::string metaTag(std::string_view property, std::string_view content) {
  std::string tag = "<meta property=\"" + std::string(property) + "\" content=\"";
  for (const char byte : content) {
    const bool special = std::string_view("&<>\"'").find(byte) != std::string_view::npos;
    tag += special ? "&#" + std::to_string(byte) + ';' : std::string(1, byte);
  }
  return tag + "\" />\n";
}

}  // namespace

LinkPreview LinkPreview::of(const msg::Room& room) {
  const auto host =
      std::ranges::find(room.players, room.host, [](const auto& it) { return it.racer.id; });
  const std::string rival = host == room.players.end() ? "me" : host->racer.name;
  return {"Race " + rival + " in " + titleOf(room.game, room.mode, room.course),
          (room.codeHidden ? "" : "Room " + room.code + ". ") + LinkPreview().description,
          room.game};
}

LinkPreview LinkPreview::of(const CupPage& cup) {
  constexpr std::size_t kListedRows = 3;
  LinkPreview preview{"A cup in Arcade", "", "cup"};
  std::vector<std::string> winners;
  for (const auto& team : cup.teams) {
    if (team.place == 1)
      winners.push_back((winners.empty() ? "The " : "the ") + std::string(teamName(team.team)));
  }
  for (const CupRow& row : cup.table) {
    if (cup.teams.empty() && row.place == 1) winners.push_back(row.racer.name);
  }
  if (!winners.empty()) preview.title = boost::algorithm::join(winners, " and ") + " won the cup";
  for (std::size_t index = 0; index < std::min(cup.table.size(), kListedRows); ++index) {
    const CupRow& row = cup.table[index];
    preview.description += std::to_string(row.place) + ". " + row.racer.name + ", " +
                           std::to_string(row.points) + " points. ";
  }
  preview.description += "See the table, and watch every race again.";
  return preview;
}

LinkPreview LinkPreview::of(const RunSummary& run, const std::string& name) {
  return {"Race " + name + " in " + titleOf(run.game, run.mode),
          std::string(resultLabel(run.mode)) +
              " to beat: " + resultText(run.mode, run.score, run.ticks, run.outcome) +
              ". One tap, and you race their ghost.",
          run.game};
}

std::string withPreview(std::string_view page, const LinkPreview& preview,
                        const std::string& pageUrl, const std::string& pictureUrl) {
  const std::string tags = metaTag("og:type", "website") + metaTag("og:url", pageUrl) +
                           metaTag("og:site_name", "Arcade") + metaTag("og:title", preview.title) +
                           metaTag("og:description", preview.description) +
                           metaTag("og:image", pictureUrl) + metaTag("og:image:width", "1200") +
                           metaTag("og:image:height", "630") +
                           metaTag("twitter:card", "summary_large_image");
  return std::string(page).insert(page.find("</head>"), tags);
}

}  // namespace arcade::server
