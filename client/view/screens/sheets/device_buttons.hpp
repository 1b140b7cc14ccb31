#pragma once

#include "client/view/parts/page.hpp"

// The buttons for what belongs to this device and not to a room.

namespace arcade::client {

/// In a square, it is only an icon.
void showSoundButton(Page& page, Rect rect);
void showOptionsButton(Page& page, Rect rect);
/// Sound, Options, and Full screen where the device has that.
void showDeviceButtons(Page& page, Rect row);

}  // namespace arcade::client
