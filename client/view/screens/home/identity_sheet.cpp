#include "client/view/screens/home/identity_sheet.hpp"

#include "client/view/parts/wording.hpp"
#include "client/view/screens/home/looks_sheet.hpp"
#include "client/view/screens/runs/player_sheet.hpp"
#include "client/view/screens/sheets/confirm_sheet.hpp"
#include "client/view/screens/sheets/name_sheet.hpp"
#include "client/view/screens/sheets/sheet_parts.hpp"
#include "client/view/ui/dialog.hpp"
#include "client/view/ui/text_field.hpp"
#include "client/view/ui/widgets.hpp"
#include "common/protocol/ids.hpp"

namespace arcade::client {
namespace {

using namespace palette;

constexpr TextStyle kExplanation{.size = 16, .color = kMuted.lighter(0.3F)};

}  // namespace

void IdentitySheet::show(Page& page) {
  AppState& app = page.app;
  if (lookup_) followLookup(app);
  if (lookup_ && lookup_->owner() != nullptr) return confirmKey(page);

  const std::string& own = app.settings().name;
  Panes panes = showSheet(page, nameText(own.empty() ? std::string(kGuestName) : own));
  const auto id = app.account().id();
  const auto [rename, look, runs] =
      showButtons(page, panes.main(), Edge::Top,
                  {{.label = own.empty() ? tr("Add your name") : tr("Rename"), .id = "rename"},
                   {tr("Your look")},
                   {.label = tr("My runs"), .enabled = id.has_value()}});
  if (rename) app.open<NameSheet>(app, NameSheet::Then::Rename);
  if (look) app.open<LooksSheet>();
  if (runs && id) app.open<PlayerSheet>(app, *id);
  showOwnKey(page, panes.main());
  showOtherKey(page, panes.side());

  if (showButtons(page, panes.side(), Edge::Bottom,
                  {{.label = tr("Delete my data"),
                    .tone = Tone::Quiet,
                    .enabled = app.account().identity() != nullptr}})[0]) {
    app.open<ConfirmSheet>(
        tr("Delete your data?"),
        tr("Your name, scores and replays go from this server. This cannot be undone."),
        tr("Delete"), std::vector<ClientMessage>{msg::Forget{}});
  }
}

void IdentitySheet::showOwnKey(Page& page, Rect& area) {
  const Settings::Identity* identity = page.app.account().identity();
  Text text = tr("Your key lets you, or anyone who has it, play as you on another device.");
  if (identity == nullptr) text = tr("You get a key when you first play on this server.");
  if (identity != nullptr && keyShown_)
    text = tr("Keep it secret: {key}", {{"key", spellToken(identity->token)}});
  showFitted(page, text, take(area, Edge::Top, 64 * page.textScale), kExplanation);
  const auto [copy, show] =
      showButtons(page, area, Edge::Top,
                  {{.label = tr("Copy my key"), .enabled = identity != nullptr},
                   {.label = keyShown_ ? tr("Hide it") : tr("Show it"),
                    .id = "show",
                    .enabled = identity != nullptr}});
  if (copy && identity != nullptr)
    page.app.copy(spellToken(identity->token), tr("Copied your key. Keep it secret."));
  if (show) keyShown_ = !keyShown_;
}

void IdentitySheet::showOtherKey(Page& page, Rect& area) {
  showFitted(
      page, tr("Coming from another device? Paste its key, and your name and scores come with it."),
      take(area, Edge::Top, 64 * page.textScale), kExplanation);
  const bool entered = textField(page, area, typedKey_,
                                 {.name = tr("Key from another device"),
                                  .placeholder = tr("Paste a key"),
                                  .maxCharacters = 80,
                                  .size = 15,
                                  .kind = FieldKind::Code});
  if (showButtons(page, area, Edge::Top,
                  {{.label = lookup_ ? tr("Checking…") : tr("Use it"), .id = "use"}})[0] ||
      entered)
    tryKey(page.app);
}

void IdentitySheet::tryKey(AppState& app) {
  const auto token = parseToken(typedKey_);
  if (!token)
    return app.notices().warn(
        tr("That is not a key, which has 32 digits and letters from a to f."));
  if (app.account().identity() != nullptr && app.account().identity()->token == *token) {
    return app.notify(tr("This device already has that key."));
  }
  lookup_.emplace(app.account(), *token);
}

void IdentitySheet::followLookup(AppState& app) {
  lookup_->update();
  if (const auto failure = lookup_->failure()) {
    app.notices().warn(*failure);
    lookup_.reset();
  }
}

void IdentitySheet::confirmKey(Page& page) {
  const PlayerPage& owner = *lookup_->owner();
  drawBackdrop(page, kGold);
  Dialog dialog(page, tr("Play as {name}?", {{"name", shownName(owner)}}),
                page.app.account().identity() != nullptr
                    ? tr("This device forgets the key that it has now. Copy that one first, if you "
                         "want to keep its scores.")
                    : tr("Your scores come with you."));
  page.ui.suggestFocus("Cancel");
  const auto [yes, cancel] = showButtons(page, dialog.area(), Edge::Top,
                                         {{tr("Yes, that is me"), Tone::Primary}, {tr("Cancel")}});
  if (!yes && !cancel && !page.ui.take(Command::Back)) return;
  if (yes) {
    page.app.connector().disconnect();
    page.app.account().adopt(lookup_->token(), owner.id, owner.name);
    page.app.notify(tr("Welcome back, {name}.", {{"name", shownName(owner)}}));
    typedKey_.clear();
  }
  lookup_.reset();
}

}  // namespace arcade::client
