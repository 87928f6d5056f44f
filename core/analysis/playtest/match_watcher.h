#pragma once

#include "core/analysis/playtest/tally.h"
#include "core/combat/scoreboard.h"
#include "core/trace/event_sink.h"

#include <functional>

namespace sightline {

/// Tallies one match, from its events and from a look at its players every so often.
class MatchWatcher final : public EventSink {
public:
    /// The scene must have all the players as actors, and must outlive it.
    MatchWatcher(const Scene& scene, std::int64_t seed) : m_scene(scene), m_seed(seed), m_scoreboard(scene) {}

    [[nodiscard]] EventFilter filter() const override;
    void begin(const RunInfo& info, const NameTable& names) override;
    void take(EventId id, const Event& event) override;
    void takePickup(NameId actor, const std::string& pickup, double time);

    /// Returns whether `look` must be called now: for a sample, or to learn where a death or a spawn was.
    [[nodiscard]] bool wantsLook(double time) const { return !m_unplaced.empty() || time >= nextSample() - tolerance; }
    [[nodiscard]] double nextSample() const { return static_cast<double>(m_samples) * Tally::sampleSeconds; }
    /// `players` are in the scene's order.
    void look(double time, std::span<const ActorStatus> players, const std::function<bool(std::size_t)>& wantsToWalk);

    /// It is by the samples, and so is less exact than a simulation's own.
    [[nodiscard]] const Scoreboard& scoreboard() const { return m_scoreboard; }
    [[nodiscard]] Tally finish(double seconds, const Scoreboard::Entry* winner) &&;

private:
    struct Player {
        std::string weapon; ///< In hand.
        std::optional<std::size_t> hurtBy;
        double lastShot = -infinity;
        double lastHit = -infinity;
        std::int64_t shotsUnmatched = 0; ///< A shot hits once at most, however many it hurts.
        std::string spawn;
        double spawnedAt = 0;
        Vec3 anchor{0}; ///< Where it last stood still of its own will, or had got somewhere.
        int samplesHeld = 0;
    };
    /// A death, or else a spawn.
    struct Unplaced {
        double time = 0;
        std::size_t player = 0;
        std::optional<DeathEvent> death;
    };

    [[nodiscard]] bool isAtEnemy(std::size_t player, std::span<const ActorStatus> players) const;
    [[nodiscard]] std::optional<std::size_t> playerOf(NameId name) const;
    void count(Tally::Kind kind, std::size_t player, const std::string& name, double time, Vec3 place = Vec3{0},
               std::int64_t total = 1);
    void takeDamage(const DamageEvent& damage, double time);
    void placeDeath(const Unplaced& unplaced, std::span<const ActorStatus> players);
    void placeSpawn(std::size_t index, double time, Vec3 feet);
    void sample(std::size_t index, double time, Vec3 feet, bool wantsToWalk);

    const Scene& m_scene;
    std::int64_t m_seed;
    Scoreboard m_scoreboard;
    const NameTable* m_names = nullptr;
    std::unordered_map<NameId, std::size_t> m_places;
    std::vector<Player> m_players;
    std::vector<Unplaced> m_unplaced;
    std::pair<double, std::string> m_lastTaking;
    std::int64_t m_samples = 0;
    Tally m_tally;
};

} // namespace sightline
