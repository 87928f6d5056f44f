#include "app/workspaces/playtest/match_runner.h"

#include "core/analysis/playtest/matches.h"

#include <QThread>

namespace sightline {

MatchRunner::MatchRunner(OpenDocument& document)
    : m_open(document), m_playtest(document, std::bind_front(&MatchRunner::playBatch, this), [this] {
          playOn();
          emit changed();
      }) {
    connect(&document.workload(), &Workload::cancelled, this, [this] { setStopped(hasMoreToPlay()); });
    connect(&document, &OpenDocument::loaded, this, [this] { m_isStopped = false; });
}

void MatchRunner::follow(const Document& document, const std::string& scene, std::shared_ptr<const World> world) {
    if (scene != m_setup.scene)
        m_playtest.clear();
    m_setup = {.document = document, .scene = scene, .world = std::move(world), .keepsDeaths = true};
    playOn();
}

void MatchRunner::setSeeds(int seeds) {
    m_seeds = seeds;
    setStopped(false);
}

void MatchRunner::setStopped(bool isStopped) {
    m_isStopped = isStopped;
    playOn();
    emit changed();
}

void MatchRunner::rest() {
    m_playtest.abandonIfBusy();
}

bool MatchRunner::isStale() const {
    return now() && now()->setup.document != m_setup.document;
}

bool MatchRunner::hasMoreToPlay() const {
    return !now() || isStale() || (!now()->fault && std::ssize(now()->setup.seeds) != wanted());
}

void MatchRunner::playOn() {
    if (m_setup.scene.empty() || m_open.isDragging() || (m_isStopped && wanted() > 0))
        return m_playtest.abandonIfBusy();
    if (!hasMoreToPlay())
        return;
    // The first results come soon. Later batches are larger, so that less time goes on drawing them.
    const int cores = QThread::idealThreadCount();
    const int played = now() && !isStale() && now()->scores.runs < wanted() ? now()->scores.runs : 0;
    Playtest::Setup setup = m_setup;
    setup.seeds = seedsFrom(setup.document.scenes.findOrDefault(setup.scene).seed,
                            std::min(played + cores * std::max(1, played / (5 * cores)), wanted()));
    m_playtest.request(std::move(setup));
}

Playtest MatchRunner::playBatch(const Playtest::Setup& setup, const Playtest* earlier, const JobContext& job) const {
    const auto count = static_cast<double>(setup.seeds.size());
    const double all = std::max({static_cast<double>(m_seeds), count, 1.0});
    const bool goesOn = earlier && earlier->scores.runs < count && earlier->setup.document == setup.document;
    return Playtest::of(setup, earlier, job.part(goesOn ? earlier->scores.runs / all : 0, count / all));
}

} // namespace sightline
