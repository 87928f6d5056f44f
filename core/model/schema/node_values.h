#pragma once

#include "core/model/schema/node.h"

namespace sightline::schema {

/// Returns a node as a file holds it. A record leaves out the fields that are at their defaults.
Value write(const Node& node);

/// Reads a value into a node. A record keeps what it holds in the fields that the value leaves out. It refuses what
/// cannot be held: an unknown key, a wrong type or a count past a limit. The rest is for `findProblems`.
Status read(const Value& value, const Node& node, Path place);

/// Returns the variant that sets `overrides`, and takes all else from `inherited`.
Result<Weapon> resolveVariant(const Value& overrides, const Weapon& inherited, Path place);

} // namespace sightline::schema
