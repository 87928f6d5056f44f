#include "tests/support/suites.h"

namespace sightline::test {

std::map<QString, std::function<std::unique_ptr<QObject>()>>& suites() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

int runSuite(QStringList arguments) {
    const auto suite = suites().find(arguments.value(1));
    if (suite == suites().end()) {
        qWarning("Name a suite:");
        for (const auto& [name, make] : suites())
            qWarning().noquote() << name;
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(suite->second().get(), arguments);
}

} // namespace sightline::test
