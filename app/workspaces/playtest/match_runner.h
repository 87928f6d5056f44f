#pragma once

#include "app/run/live_result.h"
#include "core/analysis/playtest/playtest.h"

namespace sightline {

/// Plays a scene's match a few seeds at a time, so that its results grow. They stay until an edit's replace them.
class MatchRunner : public QObject {
    Q_OBJECT

public:
    explicit MatchRunner(OpenDocument& document);

    /// Starts again if the design differs from the one being played. During a drag it only stops.
    void follow(const Document& document, const std::string& scene, std::shared_ptr<const World> world);
    void setSeeds(int seeds);
    void setStopped(bool isStopped);
    /// Stops until it next follows, because nobody is looking.
    void rest();
    void clear() { m_playtest.clear(); }

    [[nodiscard]] int seeds() const { return m_seeds; }
    [[nodiscard]] bool isStopped() const { return m_isStopped; }
    [[nodiscard]] bool isStale() const;
    [[nodiscard]] bool hasMoreToPlay() const;
    /// Either may be null. The second is from before the last edit.
    [[nodiscard]] const std::shared_ptr<const Playtest>& now() const { return m_playtest.now(); }
    [[nodiscard]] const std::shared_ptr<const Playtest>& before() const { return m_playtest.before(); }

signals:
    void changed();

private:
    [[nodiscard]] int wanted() const {
        return m_setup.document.scenes.findOrDefault(m_setup.scene).match ? m_seeds.load() : 0;
    }
    void playOn();
    /// It runs on the worker, and reports its progress as a share of all the seeds that are wanted.
    [[nodiscard]] Playtest playBatch(const Playtest::Setup& setup, const Playtest* earlier,
                                     const JobContext& job) const;

    OpenDocument& m_open;
    Playtest::Setup m_setup;        ///< It has no seeds.
    std::atomic<int> m_seeds = 100; ///< The worker reads it too.
    bool m_isStopped = false;
    LiveResult<Playtest::Setup, Playtest> m_playtest;
};

} // namespace sightline
