#pragma once

#include "core/model/document.h"
#include "core/model/path.h"

#include <functional>
#include <span>

/// A recoil pattern seen as the holes that it leaves. Hole 0 is the point of aim, and kick n leads to hole n + 1.
namespace sightline {

/// Through the first kicks and one round of the loop, scaled.
std::vector<Vec2> holesOf(const Recoil& recoil);

/// Where the kick that leads to a hole is, below the weapon at `weapon`. `hole` must not be 0.
Path kickInto(const Path& weapon, const Recoil& recoil, std::size_t hole);

enum class HoleDragMode : std::uint8_t { Follow, Stay };
/// Puts each of `holes` where `place` says of where it is. Hole 0 stays. A kick that changes keeps to hundredths of a
/// degree, so that files stay readable.
Recoil withHolesMoved(Recoil recoil, std::span<const std::size_t> holes, const std::function<Vec2(Vec2)>& place,
                      HoleDragMode later);

/// Adds a last hole.
Recoil withHoleAdded(Recoil recoil, Vec2 at);
/// The kicks that leave `hole` and those after it become the loop.
Recoil withLoopFrom(Recoil recoil, std::size_t hole);

Document withRecoil(Document document, const std::string& weapon, Recoil recoil);

} // namespace sightline
