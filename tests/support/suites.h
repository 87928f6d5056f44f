#pragma once

#include <QTest>

#include <functional>
#include <map>
#include <memory>

namespace sightline::test {

/// By the name of the file that holds it.
std::map<QString, std::function<std::unique_ptr<QObject>()>>& suites();

/// Runs the suite that the first argument names, and gives the rest to Qt Test.
int runSuite(QStringList arguments);

/// Define one of these beside a test class to have it run.
template <class Tests>
struct Suite {
    explicit Suite(const char* file) {
        suites()[QFileInfo{file}.baseName()] = [] { return std::make_unique<Tests>(); };
    }
};

} // namespace sightline::test
