#pragma once

#include "core/model/document.h"

namespace sightline {

/// Returns the document with the stock bot's machine as its own, if a scene's match has bots that think with that.
Document withOwnBotMachine(Document document, const std::string& scene);

/// Returns the document with the bots of a scene's match as ordinary actors, after the scene's own. It gains their
/// character, and from the library what else they need. The match then asks for no more bots.
Document withBots(Document document, const std::string& scene);

} // namespace sightline
