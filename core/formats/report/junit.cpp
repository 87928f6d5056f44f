#include "core/formats/report/junit.h"

#include "core/analysis/checks/check_text.h"
#include "core/formats/markup.h"

#include <fmt/format.h>

namespace sightline {

std::string junitText(std::span<const NamedEntry<CheckResults>> files) {
    pugi::xml_document xml;
    const pugi::xml_node suites = addElement(xml.root(), "testsuites");
    for (const auto& [file, verdicts] : files) {
        const auto errors = static_cast<std::size_t>(
            std::ranges::count_if(verdicts.all, [](const CheckResult& each) { return each.fault.has_value(); }));
        const pugi::xml_node suite = addElement(suites, "testsuite", {},
                                                {{"name", file},
                                                 {"tests", verdicts.all.size()},
                                                 {"failures", verdicts.failures() - errors},
                                                 {"errors", errors}});
        for (const CheckResult& verdict : verdicts.all) {
            const pugi::xml_node test =
                addElement(suite, "testcase", {}, {{"name", verdict.name}, {"classname", file}});
            const std::string message = fmt::format("{}: {}; wanted {}", questionText(verdict.check),
                                                    resultText(verdict), boundsText(verdict.check));
            const std::string moment =
                fmt::format("seed {}, at {} s", verdict.statistics.seed, verdict.statistics.shown.time);
            if (verdict.fault)
                addElement(test, "error", {}, {{"message", verdict.fault->message()}});
            else if (!verdict.passed())
                addElement(test, "failure", verdict.check.isOfScene() ? moment : "", {{"message", message}});
        }
    }
    return R"(<?xml version="1.0" encoding="UTF-8"?>)" + ('\n' + markupOf(suites, pugi::format_indent));
}

} // namespace sightline
