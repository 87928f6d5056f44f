#include "core/formats/report/junit.h"

#include "core/analysis/checks/check_text.h"
#include "core/formats/markup.h"
#include "core/io/files.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// A report is passed on, so it names a design from the working folder, or else by its own name alone.
std::string withoutLocalFolders(const std::string& name) {
    const std::filesystem::path file = located(name, {});
    std::error_code ignored;
    const std::filesystem::path inside = file.lexically_relative(std::filesystem::current_path(ignored));
    return !file.has_root_directory()
               ? name
               : displayName(inside.empty() || *inside.begin() == ".." ? file.filename() : inside);
}

} // namespace

std::string junitText(std::span<const NamedEntry<CheckResults>> files) {
    pugi::xml_document xml;
    const pugi::xml_node suites = addElement(xml.root(), "testsuites");
    for (const auto& [path, checkResults] : files) {
        const std::string file = withoutLocalFolders(path);
        const auto errors = static_cast<std::size_t>(
            std::ranges::count_if(checkResults.all, [](const CheckResult& each) { return each.fault.has_value(); }));
        const pugi::xml_node suite = addElement(suites, "testsuite", {},
                                                {{"name", file},
                                                 {"tests", checkResults.all.size()},
                                                 {"failures", checkResults.failures() - errors},
                                                 {"errors", errors}});
        for (const CheckResult& checkResult : checkResults.all) {
            const pugi::xml_node test =
                addElement(suite, "testcase", {}, {{"name", checkResult.name}, {"classname", file}});
            const std::string message = fmt::format("{}: {}; wanted {}", questionText(checkResult.check),
                                                    resultText(checkResult), boundsText(checkResult.check));
            const std::string moment =
                fmt::format("seed {}, at {} s", checkResult.statistics.seed, checkResult.statistics.shown.time);
            if (checkResult.fault)
                addElement(test, "error", {}, {{"message", checkResult.fault->message()}});
            else if (!checkResult.passed())
                addElement(test, "failure", checkResult.check.isOfScene() ? moment : "", {{"message", message}});
        }
    }
    return R"(<?xml version="1.0" encoding="UTF-8"?>)" + ('\n' + markupOf(suites, pugi::format_indent));
}

} // namespace sightline
