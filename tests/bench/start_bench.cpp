#include "tests/bench/contest.h"

#include <QProcess>
#include <QTemporaryDir>
#include <fmt/format.h>

namespace sightline::bench {
namespace {

/// An upper bound for the start page, since the editor waits 0.4 s before it takes its picture.
TrialResult startPageTrial() {
    const QTemporaryDir folder;
    QProcess editor;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_CONFIG_HOME", folder.path());
    environment.insert("QT_QPA_PLATFORM", environment.contains("DISPLAY") ? "xcb" : "offscreen");
    editor.setProcessEnvironment(environment);
    bool isSound = true;
    std::vector<double> seconds(5);
    std::ranges::generate(seconds, [&] {
        return secondsOf([&] {
            editor.start(SIGHTLINE_EDITOR, {"--size", "1366x768", "--screenshot", folder.filePath("start.bmp")});
            isSound = editor.waitForFinished() && editor.exitCode() == 0 && isSound;
        });
    });
    return {fmt::format("  {:.2f} s until the editor has saved a picture of it and ended", medianOf(seconds)), isSound};
}

} // namespace

void addStartTrials() {
    addTrial("start/page", startPageTrial);
}

} // namespace sightline::bench
