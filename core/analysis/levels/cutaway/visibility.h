#pragma once

#include "core/analysis/levels/cutaway/cutaway.h"

namespace sightline {

/// A cutaway laid over a world that may be some edits ahead of it. An object that is new or has changed since is drawn
/// whole. Drawing and picking both ask this, so they agree.
class Visibility {
public:
    /// With `isWhole` nothing is left out, and the cutaway gives only its shade and its heights.
    Visibility(std::shared_ptr<const Cutaway> cutaway, std::shared_ptr<const World> world, bool isWhole);

    /// Returns `earlier` if it was made from the same, and otherwise a new one. With no cutaway it returns null.
    static std::shared_ptr<const Visibility> reusing(std::shared_ptr<const Visibility> earlier,
                                                     std::shared_ptr<const Cutaway> cutaway,
                                                     std::shared_ptr<const World> world, bool isWhole);

    [[nodiscard]] const Cutaway& cutaway() const { return *m_cutaway; }
    [[nodiscard]] bool isWhole() const { return m_isWhole; }
    /// `object` is an index into the present world.
    [[nodiscard]] Cutaway::Cut cutOf(std::size_t object) const;
    /// Returns whether an object of the present world is as it was when floor was found in the level.
    [[nodiscard]] bool isKnown(std::size_t object) const { return m_former[object] && m_cutaway->isSurveyed; }
    /// Returns where one of the cutaway's objects is in the present world, unless it has changed or gone.
    [[nodiscard]] std::optional<std::size_t> presentIndexOf(std::size_t object) const { return m_present[object]; }
    [[nodiscard]] bool shows(const Cutaway::Face& face) const;

    struct FaceHit {
        std::size_t object = 0; ///< It is an index into the present world.
        double distance = 0;
        Vec3 normal{0};
    };
    /// Returns the first face on a ray that a camera at `eye` sees, and whose object `counts`.
    [[nodiscard]] std::optional<FaceHit> firstFace(const Ray& ray, Vec3 eye,
                                                   const std::function<bool(std::size_t)>& counts) const;

private:
    std::shared_ptr<const Cutaway> m_cutaway;
    std::shared_ptr<const World> m_world;
    bool m_isWhole;
    std::vector<std::optional<std::size_t>> m_present;
    std::vector<std::optional<std::size_t>> m_former; ///< The reverse of m_present.
};

} // namespace sightline
