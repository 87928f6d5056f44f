#pragma once

#include <QString>

namespace sightline::test {

/// An editor for a test to kill. It opens FILE, and sets every weapon's rate to 1, 2, 3 and so on: with `save` it saves
/// each and then prints its number, and with `edit` it sets a few and waits. It never returns.
int scribble(const QString& mode, const QString& file);

} // namespace sightline::test
