#pragma once

#include "core/analysis/explain/explanation.h"
#include "core/analysis/weapons/duels/duel_table.h"

namespace sightline {

/// Returns why the first weapon of a row wins as often as it does. The document is the one that it was fought in.
Explanation explainDuel(const Document& document, const DuelTable::Row& row);

} // namespace sightline
