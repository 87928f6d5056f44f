#include "core/analysis/playtest/lineups.h"

#include "core/ai/throw_search.h"
#include "core/analysis/playtest/player_floor.h"
#include "core/base/text.h"
#include "core/model/attachments.h"
#include "core/model/problems.h"
#include "core/sim/initial_state.h"

namespace sightline {
namespace {

/// How hard to look for throws from one place.
struct Effort {
    int widestTurn = 0; ///< In degrees from the straight line, for throws off a wall.
    double finestPitch = 0;
    std::size_t mostRefined = 0;
};

/// The scene's player alone in the level, with the weapon in hand.
class Pitcher {
public:
    Pitcher(const Lineups::Setup& setup, const FloorSpot& spot)
        : m_setup(setup), m_spot(spot), m_scene(sceneFor(setup, spot.position)),
          m_sim(initialState(setup.document, m_scene, m_scene.seed, {.world = setup.world}, nullptr)) {}

    /// Returns the best throw near each aim that seems promising.
    [[nodiscard]] std::vector<Lineups::Throw> search(const Effort& effort) const {
        constexpr int yawStep = 5;
        const double bearing = m_sim.actors[0].lookToward(m_setup.at).x;
        std::vector<Trial> promising;
        for (int turn = -effort.widestTurn; turn <= effort.widestTurn; turn += yawStep) {
            const std::vector<Trial> fan = fanAt(bearing + turn, effort.finestPitch);
            // Bounces make the miss jump about, so each dip in it is worth a closer look.
            for (std::size_t index = 0; index < fan.size(); ++index)
                if (fan[index].miss < infinity && (index == 0 || fan[index].miss < fan[index - 1].miss) &&
                    (index + 1 == fan.size() || fan[index].miss <= fan[index + 1].miss))
                    promising.push_back(fan[index]);
        }
        std::ranges::stable_sort(promising, {}, &Trial::miss);
        std::vector<Lineups::Throw> found;
        for (const Trial& start : promising | std::views::take(effort.mostRefined)) {
            const Trial best = refined(start);
            const auto isKnown = [&](const Lineups::Throw& other) {
                return degreesBetween(directionOf(other.look), directionOf(best.look)) < std::max(2.0, other.tolerance);
            };
            if (best.miss > m_setup.within || std::ranges::any_of(found, isKnown))
                continue;
            // A throw is no line-up if the weapon's own spread can spoil it.
            if (const double forgiven = toleranceOf(best.look); forgiven >= weapon().spread.min)
                found.push_back({m_spot, best.look, best.time, best.miss, forgiven});
        }
        return found;
    }

    [[nodiscard]] Lineups::Replay replay(Vec2 look) const {
        constexpr double farOff = 40;
        const ActorState& actor = m_sim.actors[0];
        ProjectileState::Legs legs;
        const Vec3 burst = burstOf(m_sim, 0, weapon(), look, 0, &legs).first;
        const Ray aim{viewpointOf(*actor.character, actor.position, look.x), directionOf(look)};
        const auto hit = m_sim.level.firstBlocker(aim, &Material::blocksSight);
        Lineups::Replay replay{{}, aim.at(hit ? hit->distance() : farOff), hit ? m_sim.level.nameOf(hit->object) : ""};
        std::ranges::transform(legs, std::back_inserter(replay.path), &ProjectileState::Leg::from);
        replay.path.push_back(burst);
        return replay;
    }

private:
    struct Trial {
        Vec2 look{0};
        Vec3 burst{0};
        double time = 0;
        double miss = infinity;
    };

    /// Angles are tried as they will be written down.
    static constexpr double grain = 0.001;

    static Scene sceneFor(const Lineups::Setup& setup, Vec3 feet) {
        Scene scene = setup.document.scenes.at(setup.scene);
        scene.actors = {{"thrower", {.character = scene.player, .position = feet, .weapons = {setup.weapon}}}};
        scene.pickups = {};
        scene.network.reset();
        return scene;
    }

    [[nodiscard]] const Weapon& weapon() const { return *m_sim.actors[0].firearm()->weapon; }

    [[nodiscard]] Trial thrown(Vec2 look) const {
        look = {snapped(wrapDegrees(look.x), grain), snapped(std::clamp(look.y, -90.0, 90.0), grain)};
        m_sim.actors[0].aim = look;
        const auto [burst, time] = burstOf(m_sim, 0, weapon(), look, 0);
        return {look, burst, time, time < infinity ? glm::distance(burst, m_setup.at) : infinity};
    }

    /// Tries pitches in order. Where two burst far apart it tries between them, and so finds a narrow gap or ledge.
    [[nodiscard]] std::vector<Trial> fanAt(double yaw, double finest) const {
        constexpr int step = 5;
        std::vector<Trial> fan{thrown({yaw, -90 + step})};
        std::vector<Trial> waiting;
        for (int pitch = 90 - step; pitch > -90 + step; pitch -= step)
            waiting.push_back(thrown({yaw, pitch}));
        while (!waiting.empty()) {
            const Trial low = fan.back();
            const Trial high = waiting.back();
            if (high.look.y - low.look.y > finest &&
                glm::distance(low.burst, high.burst) > std::max(m_setup.within, std::min(low.miss, high.miss) / 3)) {
                waiting.push_back(thrown({yaw, std::midpoint(low.look.y, high.look.y)}));
            } else {
                fan.push_back(high);
                waiting.pop_back();
            }
        }
        return fan;
    }

    /// This is Gauss and Newton's method, which can follow a ledge where single turns would fall off it.
    [[nodiscard]] Trial refined(Trial best) const {
        constexpr int mostRounds = 12;
        constexpr double probe = 4 * grain;
        constexpr double widestStep = 8;
        for (int round = 0; round < mostRounds && best.miss > m_setup.within / 10; ++round) {
            const glm::dmat2x3 slope{(thrown(best.look + Vec2{probe, 0}).burst - best.burst) / probe,
                                     (thrown(best.look + Vec2{0, probe}).burst - best.burst) / probe};
            const auto across = glm::transpose(slope);
            Vec2 step = glm::inverse(across * slope + glm::dmat2{1e-6}) * (across * (m_setup.at - best.burst));
            step *= std::min(1.0, widestStep / std::max(glm::length(step), grain));
            Trial next = thrown(best.look + step);
            for (int halving = 0; halving < 5 && next.miss >= best.miss; ++halving)
                next = thrown(best.look + (step /= 2));
            if (next.miss >= best.miss)
                break;
            best = next;
        }
        return best;
    }

    [[nodiscard]] double toleranceOf(Vec2 look) const {
        double forgiven = 0;
        for (const double degrees : {0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 5.0}) {
            if (std::ranges::any_of(turns,
                                    [&](Vec2 turn) { return thrown(look + turn * degrees).miss > m_setup.within; }))
                break;
            forgiven = degrees;
        }
        return forgiven;
    }

    static constexpr std::array<Vec2, 4> turns{{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}};

    const Lineups::Setup& m_setup;
    FloorSpot m_spot;
    Scene m_scene;
    mutable SimulationState m_sim; ///< Only the thrower's aim changes.
};

/// Returns the floor within a long throw of the point, as a square grid.
std::vector<FloorSpot> spotsToThrowFrom(const PlayerFloor& floor, const Projectile& projectile, Vec3 at,
                                        double& spacing) {
    constexpr double wanted = 500;
    constexpr double rollAndDrop = 1.6;
    const double reach = std::min(projectile.longestThrow(floor.scene().gravity) * rollAndDrop,
                                  *projectile.speed * projectile.longestFlight()) +
                         2;
    spacing =
        std::max(snapped(std::min(floor.spacingFor(wanted), reach * std::sqrt(std::numbers::pi / wanted)), 0.25), 0.5);
    std::vector<FloorSpot> spots;
    for (const PlayerFloor::Spot& spot : floor.spots(spacing)) {
        const Vec3 feet = floor.feetAt(snapped(spot.feet, 0.01) + worldUp * floor.body().stepHeight);
        if (glm::distance(planOf(feet), planOf(at)) <= reach &&
            std::ranges::none_of(
                spots, [&](const FloorSpot& other) { return glm::distance(other.position, feet) < spacing / 4; }))
            spots.push_back({feet});
    }
    return spots;
}

} // namespace

Lineups::Replay Lineups::replay(const Throw& chosen) const {
    return Pitcher{setup, chosen.spot}.replay(chosen.look);
}

Lineups Lineups::of(const Setup& setup, const Lineups* /*earlier*/, const JobContext& job) {
    const auto weapon = fittedWeapon(setup.document, setup.weapon);
    if (!weapon)
        return {setup, weapon.error()};
    if (const auto problem =
            problemStopping(setup.document, {"weapons", fittingNames(setup.document, setup.weapon).front()}))
        return {setup, problem->toError()};
    if (!weapon->projectile.speed)
        return {setup, Error{.cause = quote(setup.weapon) +
                                      " is a hitscan, so it has no arc to line up; give its projectile a speed"}};
    const auto floor = PlayerFloor::of(setup.document, setup.scene, {}, setup.world, job.part(0, 0.05));
    if (!floor)
        return {setup, floor.error()};

    Lineups lineups{.setup = setup, .spacing = 1};
    lineups.setup.world = floor->world();
    const std::vector<FloorSpot> spots = setup.from
                                             ? std::vector<FloorSpot>{{floor->feetAt(*setup.from)}}
                                             : spotsToThrowFrom(*floor, weapon->projectile, setup.at, lineups.spacing);
    std::vector<std::vector<Throw>> found(spots.size());
    forEachInParallel(spots.size(), job.part(0.05, 1), [&](std::size_t index) {
        // From one place there is time to look for narrow throws, and for those off the walls.
        found[index] =
            Pitcher{lineups.setup, spots[index]}.search(setup.from ? Effort{180, 0.01, 200} : Effort{0, 2.5, 3});
    });
    const auto rank = [](const Throw& each) { return std::pair{-each.tolerance, each.miss}; };
    for (const std::vector<Throw>& some : found) {
        if (setup.from)
            lineups.throws = some;
        else if (!some.empty())
            lineups.throws.push_back(std::ranges::min(some, {}, rank));
    }
    std::ranges::stable_sort(lineups.throws, {}, rank);
    return lineups;
}

} // namespace sightline
