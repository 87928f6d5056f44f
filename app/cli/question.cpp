#include "app/cli/question.h"

#include "core/analysis/checks/solve.h"
#include "core/base/text.h"
#include "core/io/document_file.h"
#include "core/model/validate/check_rules.h"

#include <fmt/format.h>

namespace sightline::cli {
namespace {

constexpr const char* askedName = "asked";

} // namespace

Result<NamedEntry<Check>> questionOf(Document document, const QuestionRequest& request) {
    const auto isGiven = [&](const char* key) { return !request.fields.findOrDefault(key).empty(); };
    const auto name = isGiven("measure") && request.check.empty()
                          ? Result<std::string>{""}
                          : chosen(document.checks.names(), request.check, "check", "--check, or give --measure");
    if (!name)
        return document.checks.empty() ? Error{.cause = "say what to measure, with --measure and --of"} : name.error();
    Check check = document.checks.findOrDefault(*name);
    if (isGiven("min") || isGiven("max") || isGiven("equals"))
        std::tie(check.min, check.max, check.equals) = std::tuple{std::nullopt, std::nullopt, Value{}};
    document.checks = {{askedName, check}};
    for (const auto& [key, text] : request.fields) {
        auto changed =
            text.empty() ? document : withOverride(document, fmt::format("checks.{}.{}={}", askedName, key, text));
        if (!changed)
            return Error{.place = "--" + key, .cause = changed.error().cause};
        document = *std::move(changed);
    }
    check = completed(document, document.checks.at(askedName));
    if (const std::vector<std::string> names = subjectsOf(document, check);
        check.of.empty() && !check.isOfLevel() && names.size() == 1)
        check.of = names.front();
    if (const Status validated = CheckEvaluator::faultOf(document, {askedName, check}); !validated) {
        const std::string prefix = fmt::format("checks.{}.", askedName);
        const std::string& place = validated.error().place;
        return Error{.place = place.starts_with(prefix) ? "--" + place.substr(prefix.size()) : place,
                     .cause = validated.error().cause};
    }
    return NamedEntry<Check>{askedName, check};
}

Document withQuestion(Document document, const NamedEntry<Check>& question) {
    document.checks = {question};
    return document;
}

Result<SweepAxis> axisOf(const Document& document, const std::string& given, int usualSteps) {
    const std::string_view field = trimmed(std::string_view{given}.substr(0, given.find('=')));
    if (field.starts_with("checks."))
        return Error{.place = "--vary", .cause = "of a check, give just distance or at"};
    const std::string text =
        field == "distance" || field == "at" ? fmt::format("checks.{}.{}", askedName, given) : given;
    const std::size_t equals = Parameter::named(document, text) ? std::string_view::npos : text.rfind('=');
    const auto parameter = Parameter::named(document, trimmed(std::string_view{text}.substr(0, equals)));
    if (!parameter)
        return Error{.place = "--vary", .cause = parameter.error().message()};
    const Vec2 span = ParameterInfo::of(document, *parameter)->likelySpan();
    if (equals == std::string_view::npos)
        return SweepAxis{*parameter, span.x, span.y, usualSteps};
    std::vector<double> numbers;
    for (const std::string_view word : split(std::string_view{text}.substr(equals + 1), ':'))
        numbers.push_back(parseNumber(trimmed(word)).value_or(NAN));
    if (numbers.size() == 2)
        numbers.push_back(usualSteps);
    if (numbers.size() != 3 || std::isnan(numbers[0] + numbers[1]) || numbers[2] != std::floor(numbers[2]))
        return Error{.place = "--vary",
                     .cause = "expected FROM:TO or FROM:TO:STEPS, such as 0.5:2:4, but found " +
                              quote(text.substr(equals + 1))};
    return SweepAxis{*parameter, numbers[0], numbers[1], static_cast<int>(std::clamp(numbers[2], 0.0, 1e9))};
}

Result<std::pair<SweepAxis, std::optional<double>>> steppedAxisOf(const Document& document, const std::string& given) {
    const std::size_t slash = given.find('/', given.rfind('='));
    const auto step =
        slash == std::string::npos ? std::nullopt : parseNumber(trimmed(std::string_view{given}.substr(slash + 1)));
    if (slash != std::string::npos && step.value_or(0) <= 0)
        return Error{.place = "--vary",
                     .cause = "expected a step above 0, as in 10:60/1, but found " + quote(given.substr(slash + 1))};
    const auto axis = axisOf(document, given.substr(0, slash), Solution::usualSteps);
    if (!axis)
        return axis.error();
    return std::pair{*axis, step};
}

} // namespace sightline::cli
