#include "tests/bench/frames.h"

#include "core/base/random.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <fmt/format.h>

namespace sightline::bench {

TrialResult withWidgets(TrialResult (*trial)()) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    std::string name = "sightline-bench";
    std::array arguments{name.data()};
    int count = 1;
    const QApplication application{count, arguments.data()};
    applyTheme(ThemeName::Dark);
    return trial();
}

std::string framesOf(const char* name, const std::function<void(double)>& step) {
    RandomStream dice{1, "bench", "frames"};
    std::vector<double> seconds(200);
    for (double& each : seconds)
        each = secondsOf([&] {
            step(dice.unit());
            QApplication::processEvents();
        });
    std::ranges::sort(seconds);
    return fmt::format("\n  {:<34}{:>7.1f}{:>7.1f}{:>7.1f}", name, medianOf(seconds) * 1000,
                       seconds[seconds.size() * 95 / 100] * 1000, seconds.back() * 1000);
}

} // namespace sightline::bench
