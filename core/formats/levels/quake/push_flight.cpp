#include "core/formats/levels/quake/push_flight.h"

#include "core/formats/levels/quake/game_rules.h"

namespace sightline::quake {
namespace {

constexpr double flightTick = 1.0 / 60;
constexpr int longestFlight = 10 * 60;
/// The games cap each part of a velocity at this.
constexpr double topSpeed = 2000 / unitsPerMetre;
/// In metres a second. Quake's players gain the first by holding a key, and the others by turning as they do.
constexpr std::array steeringSpeeds{1.0, 2.0, 4.0};
constexpr int steeringDirections = 16;

class Flight {
public:
    Flight(Vec3 start, std::span<const Push> pushes, const PlayerProbe& probe)
        : m_pushes(pushes), m_probe(probe), m_feet(start) {
        // On a slope or beside a step, the body rests on its rim.
        for (int lift = 0; lift < 8 && !probe.fits(m_feet); ++lift)
            m_feet.y += probe.body().stepHeight / 8;
    }

    std::optional<Landing> fly(double gravity, Vec3 steering) {
        const double bottom = m_probe.solids().world().bounds().low.y;
        for (int tick = 1; tick <= longestFlight && m_feet.y >= bottom; ++tick) {
            const Push* push = pushAt(m_feet);
            if (push)
                take(*push);
            const bool isFalling = m_velocity.y <= 0;
            const Vec3 before = m_feet;
            const Vec3 step = (m_velocity + steering - worldUp * gravity * flightTick / 2.0) * flightTick;
            m_velocity.y -= gravity * flightTick;
            if (!slide(step.y, 1) && isFalling && !push)
                return landing(tick * flightTick);
            for (const int axis : {0, 2})
                m_hasHitWall |= !slide(step[axis], axis);
            if (push && !push->isWind && m_feet == before) // The push holds the player against a wall for good.
                break;
        }
        return std::nullopt;
    }

    [[nodiscard]] bool hasHitWall() const { return m_hasHitWall; }

private:
    [[nodiscard]] const Push* pushAt(Vec3 feet) const {
        const Bounds body = m_probe.boundsAt(feet);
        const auto found = std::find_if(m_pushes.rbegin(), m_pushes.rend(),
                                        [&](const Push& push) { return push.bounds.overlaps(body); });
        return found == m_pushes.rend() ? nullptr : &*found;
    }

    void take(const Push& push) {
        const double upward = push.isWind ? m_velocity.y + push.velocity.y * flightTick : push.velocity.y;
        m_velocity = glm::clamp(Vec3{push.velocity.x, upward, push.velocity.z}, -topSpeed, topSpeed);
    }

    /// Moves along one axis as far as the body fits, and returns whether that was all the way.
    bool slide(double distance, int axis) {
        constexpr int halvings = 4;
        const auto tryMove = [&](double by) {
            Vec3 moved = m_feet;
            moved[axis] += by;
            const bool fits = m_probe.fits(moved);
            m_feet = fits ? moved : m_feet;
            return fits;
        };
        if (std::abs(distance) < tolerance || tryMove(distance))
            return true;
        for (int halving = 0; halving < halvings; ++halving)
            tryMove(distance /= 2);
        m_velocity[axis] = 0;
        return false;
    }

    [[nodiscard]] std::optional<Landing> landing(double seconds) const {
        const Character& body = m_probe.body();
        const Vec3 reach{3 * body.radius, body.stepHeight, 3 * body.radius};
        const Vec3 waist = worldUp * body.height / 2.0;
        const Vec3 touchdown = snapped(m_feet, 1 / unitsPerMetre);
        const auto feet = m_probe.groundNear(touchdown, Bounds::around(touchdown, reach), [&](Vec3 place) {
            return !pushAt(place) && m_probe.isOpenBetween(m_feet + waist, place + waist);
        });
        return feet ? std::optional{Landing{*feet, snapped(seconds, 0.01)}} : std::nullopt;
    }

    std::span<const Push> m_pushes;
    const PlayerProbe& m_probe;
    Vec3 m_feet;
    Vec3 m_velocity{0};
    bool m_hasHitWall = false;
};

} // namespace

std::optional<Landing> landingFrom(Vec3 start, std::span<const Push> pushes, const PlayerProbe& probe, double gravity) {
    const auto isAbove = [&](const std::optional<Landing>& landing, Vec3 other) {
        return landing && landing->feet.y > other.y + probe.body().stepHeight;
    };
    Flight unsteered{start, pushes, probe};
    const auto thrown = unsteered.fly(gravity, Vec3{0});
    if (isAbove(thrown, start) || (thrown && !unsteered.hasHitWall()))
        return thrown;
    std::optional<Landing> lower = thrown;
    for (const double speed : steeringSpeeds) {
        std::optional<Landing> best;
        for (int turn = 0; turn < steeringDirections; ++turn) {
            const Vec3 steering = directionOf({360.0 * turn / steeringDirections, 0}) * speed;
            const auto steered = Flight{start, pushes, probe}.fly(gravity, steering);
            if (isAbove(steered, best ? best->feet : start))
                best = steered;
            lower = lower ? lower : steered;
        }
        if (best)
            return best;
    }
    return lower;
}

} // namespace sightline::quake
