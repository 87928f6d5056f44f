#include "core/analysis/playtest/playtest.h"

#include "core/analysis/playtest/findings.h"
#include "core/analysis/playtest/matches.h"
#include "core/sim/bots.h"

namespace sightline {
namespace {

bool isStartOf(const Playtest& earlier, const Playtest::Setup& setup) {
    const Playtest::Setup& old = earlier.setup;
    return !earlier.fault && old.traces.empty() && setup.traces.empty() && old.scene == setup.scene &&
           old.document == setup.document && earlier.tally->outcomes.size() == old.seeds.size() &&
           std::ranges::mismatch(old.seeds, setup.seeds).in1 == old.seeds.end();
}

} // namespace

Playtest Playtest::of(const Setup& setup, const Playtest* earlier, const JobContext& job) {
    const bool goesOn = earlier && isStartOf(*earlier, setup);
    const auto floor =
        PlayerFloor::of(withBots(setup.document, setup.scene), setup.scene, {}, setup.world, job.part(0, 0));
    if (!floor)
        return {setup, floor.error()};
    const auto seeds = std::span{setup.seeds}.subspan(goesOn ? earlier->setup.seeds.size() : 0);
    Result<Tally> tally = Tally{};
    if (!setup.traces.empty())
        tally = tallyTraces(setup.document, setup.scene, setup.traces, job, setup.keepsDeaths);
    else if (!seeds.empty())
        tally = playMatches(setup.document, setup.scene, seeds, floor->world(), job, setup.keepsDeaths);
    if (!tally)
        return {setup, tally.error()};
    if (goesOn)
        tally->add(*earlier->tally);
    Playtest playtest = from(goesOn ? *earlier->survey : LevelSurvey::of(*floor), *std::move(tally));
    playtest.setup = setup;
    return playtest;
}

Playtest Playtest::from(LevelSurvey survey, Tally tally) {
    Playtest playtest{.scores = Scores::of(tally, survey), .findings = findingsOf(tally, survey)};
    playtest.survey = std::make_shared<const LevelSurvey>(std::move(survey));
    playtest.tally = std::make_shared<const Tally>(std::move(tally));
    return playtest;
}

} // namespace sightline
