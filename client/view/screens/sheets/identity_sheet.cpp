#include "client/view/screens/sheets/identity_sheet.hpp"

#include "client/view/parts/wording.hpp"
#include "client/view/screens/sheets/player_sheet.hpp"
#include "client/view/screens/sheets/sheet_parts.hpp"
#include "client/view/ui/dialog.hpp"
#include "client/view/ui/text_field.hpp"
#include "client/view/ui/widgets.hpp"
#include "common/protocol/ids.hpp"

namespace arcade::client {
namespace {

using namespace palette;

/// A panel with an explanation. Returns a row for its controls.
Rect showSection(Page& page, Rect rect, std::string_view heading, std::string_view text) {
  Rect inside = showPanel(page, rect, heading);
  const Rect row = takeBottom(inside, 46);
  showParagraph(page, text, inside, {.size = page.compact() ? 14.0F : 16.0F, .color = kMuted});
  return row;
}

/// True for yes, false for no, and nothing until the player has answered.
std::optional<bool> ask(Page& page, std::string_view question, std::string_view text,
                        std::string_view yes) {
  drawBackdrop(page, kGold);
  Rect inside = showDialog(page, question, 260);
  const Rect row = takeBottom(inside, 52);
  showParagraph(page, text, inside, {.size = 17, .color = kMuted, .align = Align::Centre});
  page.ui.suggestFocus("Cancel");
  if (button(page, column(row, 0, 2), yes, Tone::Primary)) return true;
  if (button(page, column(row, 1, 2), "Cancel") || page.ui.take(Command::Back)) return false;
  return std::nullopt;
}

}  // namespace

void IdentitySheet::show(Page& page) {
  if (const std::string& name = page.app.settings().name; name != savedName_)
    name_ = savedName_ = name;
  if (lookup_) followLookup(page.app);
  if (lookup_ && lookup_->owner() != nullptr) return confirmKey(page);
  if (deleting_) return confirmDeletion(page);

  const Rect room = showSheetFrame(page, name(), kGold);
  page.ui.suggestFocus("Back");
  const auto cell = [&](int index) {
    if (page.upright()) return line(room, index, 4, 8);
    return column(line(around(room.centre(), room.w, std::min(room.h, 440.0F)), index / 2, 2),
                  index % 2, 2);
  };
  showName(page, cell(0));
  showOwnKey(page, cell(1));
  showDeletion(page, cell(2));
  showOtherKey(page, cell(3));
}

void IdentitySheet::showName(Page& page, Rect rect) {
  AppState& app = page.app;
  Rect row = showSection(page, rect, "Your name",
                         "There is no sign-up. A new name shows on every board at once.");
  const Rect runs = takeRight(row, 100);
  const Rect rename = takeRight(row, 100);
  const bool entered = textField(page, row, name_,
                                 {.name = "Your name",
                                  .placeholder = "Type a name",
                                  .maxCharacters = limits::kMaxNameCharacters,
                                  .captioned = false});
  if (button(page, rename, "Rename") || entered) {
    if (app.settings().name.empty()) app.settings().name = name_;
    app.connector().ask(msg::Rename{name_});
  }
  const auto id = app.account().id();
  if (button(page, runs, "My runs", {.enabled = id.has_value()})) app.open<PlayerSheet>(app, *id);
}

void IdentitySheet::showOwnKey(Page& page, Rect rect) {
  const Settings::Identity* identity = page.app.account().identity();
  std::string text =
      "Enter it on another device to play there as yourself. Anyone who has it can do the same.";
  if (identity == nullptr) text = "You get a key when you first play on this server.";
  if (identity != nullptr && keyShown_) text = "Keep it secret: " + spellToken(identity->token);
  const Rect row = showSection(page, rect, "Your key", text);
  if (button(page, column(row, 0, 2), "Copy my key", {.enabled = identity != nullptr})) {
    page.app.copy(spellToken(identity->token), "Copied your key. Keep it secret.");
  }
  if (button(page, column(row, 1, 2), keyShown_ ? "Hide it" : "Show it",
             {.id = "show", .enabled = identity != nullptr})) {
    keyShown_ = !keyShown_;
  }
}

void IdentitySheet::showOtherKey(Page& page, Rect rect) {
  Rect row = showSection(page, rect, "Coming from another device?",
                         "Paste the key from there, and your name and scores come with it.");
  const Rect use = takeRight(row, 100);
  const bool entered = textField(page, row, typedKey_,
                                 {.name = "Key from another device",
                                  .placeholder = "Paste a key",
                                  .maxCharacters = 80,
                                  .size = 15,
                                  .captioned = false,
                                  .kind = FieldKind::Code});
  if (button(page, use, lookup_ ? "Checking…" : "Use it", {.id = "use"}) || entered)
    tryKey(page.app);
}

void IdentitySheet::showDeletion(Page& page, Rect rect) {
  const Rect row = showSection(page, rect, "Your data",
                               "The server keeps your name and your runs, and nothing else.");
  if (button(page, column(row, 0, 2), "Delete my data",
             {.enabled = page.app.account().identity() != nullptr}))
    deleting_ = true;
}

void IdentitySheet::tryKey(AppState& app) {
  const auto token = parseToken(typedKey_);
  if (!token)
    return app.notices().warn("That is not a key, which has 32 digits and letters from a to f.");
  if (app.account().identity() != nullptr && app.account().identity()->token == *token) {
    return app.notify("This device already has that key.");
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
  const auto answer = ask(page, "Play as " + isolated(owner.name) + '?',
                          page.app.account().identity() != nullptr
                              ? "This device forgets the key that it has now. Copy that one first, "
                                "if you want to keep its scores."
                              : "Your scores come with you.",
                          "Yes, that is me");
  if (!answer) return;
  if (*answer) {
    page.app.connector().disconnect();
    page.app.account().adopt(lookup_->token(), owner.id, owner.name);
    page.app.notify("Welcome back, " + isolated(owner.name) + '.');
    typedKey_.clear();
  }
  lookup_.reset();
}

void IdentitySheet::confirmDeletion(Page& page) {
  const auto answer =
      ask(page, "Delete your data?",
          "Your name, scores and replays go from this server. This cannot be undone.", "Delete");
  if (answer) deleting_ = false;
  if (answer == true) page.app.connector().ask(msg::Forget{});
}

}  // namespace arcade::client
