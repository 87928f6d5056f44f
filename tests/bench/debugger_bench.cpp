#include "app/run/scene_playback.h"
#include "core/analysis/explain/explain_machine.h"
#include "core/trace/event_stream.h"
#include "core/trace/recorder.h"
#include "tests/bench/frames.h"
#include "tests/support/brawl.h"
#include "widgets/scene/scene_picture.h"
#include "widgets/timeline/event_list.h"
#include "widgets/timeline/timeline.h"

#include <QApplication>
#include <QScrollBar>
#include <QWheelEvent>

namespace sightline::bench {
namespace {

constexpr QSize panelSize{1070, 160};

TrialResult seekTrial() {
    OpenDocument document;
    ScenePlayback player{document};
    document.load(test::brawlOf(50, 128, 600));
    player.refresh();
    while (!player.run())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    const std::vector<Page> pages = player.pages();
    pages.front().widget->resize(panelSize);
    pages.front().widget->show();

    Backdrop backdrop;
    const NameId thinker = player.run()->recording.info().actors.front().name;
    bool isAnswered = true;
    const std::string seeks = framesOf("seek: picture, Why and timeline", [&](double share) {
        player.playhead().scrubTo(share * player.playhead().end());
        isAnswered = !pictureOf(player.frame(), backdrop).bodies.empty() &&
                     !explainState(*player.run(), thinker, player.time()).reasons.empty() && isAnswered;
    });
    for (const Page& page : pages)
        delete page.widget;
    return {std::string{frameHeading} + seeks, isAnswered};
}

/// Each of 50 thinkers changes state, fires, hits and makes a noise, over and over.
std::shared_ptr<const SceneRun> runWithEvents(std::size_t count) {
    const Document document = test::brawlOf(50, 128, 600);
    Recorder recorder;
    EventStream events{&recorder};
    RunInfo info{.scene = "brawl", .duration = 600};
    const std::array states{events.name("chase"), events.name("shoot")};
    for (const auto& actor : document.scenes[0].value.actors)
        info.actors.push_back({.name = events.name(actor.name), .health = 100, .state = states[0]});
    recorder.begin(info, events.names());
    for (std::size_t round = 0; round < count / 4; ++round) {
        const double time = info.duration * 4 * static_cast<double>(round) / static_cast<double>(count);
        const NameId actor = info.actors[round % 50].name;
        const NameId other = info.actors[(round + 1) % 50].name;
        const std::size_t turn = round / 50 % 2;
        const EventId change = events.add(time, EventId::None, StateEvent{actor, states.at(turn), states.at(1 - turn)});
        const EventId shot = events.add(time, change, ShotEvent{actor, events.name("gun")});
        events.add(time, shot, DamageEvent{.target = other, .actor = actor, .amount = 1, .health = 100});
        events.add(time, shot, NoiseEvent{actor, NoiseEvent::Kind::Shot});
        events.flush(time);
    }
    return std::make_shared<const SceneRun>(SceneRun{document, recorder.recordingAt(info.duration)});
}

TrialResult longListTrial() {
    constexpr std::size_t count = 10'000'000;
    const auto run = runWithEvents(count);
    OpenDocument document;
    document.load(run->document);
    Playhead playhead;
    playhead.setExtent({.end = 600, .ticksPerUnit = 60});
    Timeline timeline{document, playhead};
    EventList list;
    timeline.resize(panelSize);
    list.resize(panelSize);
    timeline.show();
    list.show();
    const double opening = secondsOf([&] {
        timeline.setRun(run);
        list.setRun(run);
        QApplication::processEvents();
    });

    const auto zoom = [&](double share) {
        const QPointF at{200 + share * 800, 60};
        QWheelEvent turn{
            at, at, {}, {0, share < 0.5 ? -120 : 120}, Qt::NoButton, Qt::ControlModifier, Qt::NoScrollPhase, false};
        QApplication::sendEvent(timeline.viewport(), &turn);
    };
    std::string text = fmt::format("  both take the run in {:.0f} ms\n{}", opening * 1000, frameHeading);
    text += framesOf("scrub the timeline", [&](double share) { playhead.scrubTo(share * 600); });
    text += framesOf("zoom it", zoom);
    text +=
        framesOf("jump in the event list", [&](double share) { list.mark(static_cast<std::size_t>(share * count)); });
    return {text, run->recording.notable().size() == count};
}

} // namespace

void addDebuggerTrials() {
    addTrial("debugger/ten minutes of 50", [] { return withWidgets(seekTrial); });
    addTrial("debugger/10 million events", [] { return withWidgets(longListTrial); });
}

} // namespace sightline::bench
