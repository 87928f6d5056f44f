#pragma once

#include "core/io/document_file.h"
#include "tests/support/suites.h"

#include <QFile>
#include <QOperatingSystemVersion>
#include <QProcess>
#include <QStandardPaths>
#include <fmt/format.h>

#include <stdexcept>

#define COMPARE_NEAR(actual, expected, within)                                                                         \
    QVERIFY2(std::abs((actual) - (expected)) <= (within),                                                              \
             fmt::format("{} is {}, not {}", #actual, actual, expected).c_str())

#define VERIFY_CONTAINS(text, part)                                                                                    \
    QVERIFY2(std::string{text}.find(part) != std::string::npos, fmt::format("[{}] lacks [{}]", text, part).c_str())

#define SKIP_WITHOUT_PROGRAM(name)                                                                                     \
    if (QStandardPaths::findExecutable(name).isEmpty())                                                                \
    QSKIP("The program " name " is absent.")

template <>
inline char* QTest::toString(const std::string& text) {
    return qstrdup(text.c_str());
}

namespace sightline::test {

inline constexpr bool isWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;

/// For set-up that is not what is being tested.
template <class T>
T required(Result<T> result) {
    if (!result)
        throw std::runtime_error{result.error().message()};
    return *std::move(result);
}

/// From the members of a document's outer object.
inline Document documentWith(std::string_view members) {
    return required(parseDocument(fmt::format(R"({{"sightline": 1, {}}})", members)));
}

inline QString samplePath(const QString& name) {
    return SIGHTLINE_SOURCE_DIR "/samples/" + name + ".sightline";
}

inline QByteArray bytesOf(const QString& path) {
    QFile file{path};
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray{};
}

inline QString written(const QString& path, const QByteArray& bytes) {
    QFile file{path};
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        throw std::runtime_error{"could not write " + path.toStdString()};
    return path;
}

struct Finished {
    int code = 0;
    std::string output;
    std::string errors;
};

inline Finished runCommand(const QString& program, const QStringList& arguments, const QString& folder = {}) {
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    if (!process.waitForFinished(120'000) || process.exitStatus() != QProcess::NormalExit)
        throw std::runtime_error{program.toStdString() + " did not end normally"};
    return {process.exitCode(), process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

/// Runs one of the project's programs.
inline Finished runProgram(const QString& name, const QStringList& arguments) {
    return runCommand(QCoreApplication::applicationDirPath() + "/" + name, arguments);
}

} // namespace sightline::test
