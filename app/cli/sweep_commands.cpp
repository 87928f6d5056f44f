#include "app/cli/answer_commands.h"
#include "app/cli/question.h"
#include "app/cli/terminal.h"
#include "core/analysis/checks/check_text.h"
#include "core/analysis/checks/solve.h"
#include "core/base/text.h"
#include "core/formats/report/answer_sheets.h"
#include "core/io/document_file.h"
#include "core/io/files.h"
#include "core/io/json.h"

#include <fmt/format.h>

#include <map>

namespace sightline::cli {
namespace {

/// `sweep` is what `--json` prints.
Result<CommandOutput> sweepAnswer(Value sweep, const std::string& csv) {
    std::vector<SheetCells> rows = pointRows(*sweep.find("fields")->list(), *sweep.find("points")->list());
    if (const Status written = csv.empty() ? success : replaceFile(utf8Path(csv), markedSheetText(rows)); !written)
        return written.error();
    for (std::size_t column = rows.front().size(); column-- > 1;)
        if (std::ranges::all_of(std::span{rows}.subspan(1), [&](const SheetCells& row) { return row[column].empty(); }))
            for (SheetCells& row : rows)
                row.erase(row.begin() + static_cast<std::ptrdiff_t>(column));
    for (SheetCells& row : rows)
        for (std::string& cell : row)
            cell = parseNumber(cell) ? formatNumber(*parseNumber(cell), 4) : cell.empty() ? "-" : cell;
    std::string text = *sweep.find("measure")->text() + '\n' + table(rows);
    return CommandOutput{std::move(*sweep.object()), std::move(text)};
}

bool isShard(const Value& sweep) {
    const auto has = [](const Value& object, const char* key, auto kind) {
        return object.find(key) && kind(*object.find(key));
    };
    const auto isList = [](const Value& value) { return value.list() != nullptr; };
    const auto isNumber = [](const Value& value) { return value.number() != nullptr; };
    return has(sweep, "measure", std::mem_fn(&Value::text)) && has(sweep, "fields", isList) &&
           has(sweep, "count", isNumber) && has(sweep, "points", isList) &&
           std::ranges::all_of(*sweep.find("points")->list(), [&](const Value& point) {
               return has(point, "index", isNumber) && has(point, "values", isList) &&
                      point.find("values")->list()->size() == sweep.find("fields")->list()->size();
           });
}

} // namespace

Result<Shard> shardOf(const std::string& text) {
    const std::vector<std::string_view> words = split(text.empty() ? "1/1" : std::string_view{text}, '/');
    const double index = parseNumber(words.front()).value_or(0);
    const double count = parseNumber(words.back()).value_or(0);
    if (words.size() != 2 || index < 1 || index > count || count > 1e6 || index != std::floor(index) ||
        count != std::floor(count))
        return Error{.place = "--shard", .cause = "expected I/N, with I from 1 to N, but found " + quote(text)};
    return Shard{static_cast<std::size_t>(index) - 1, static_cast<std::size_t>(count)};
}

/// This is FNV-1a, which is the same on every machine.
std::string fingerprintOf(const Document& document) {
    std::uint64_t hash = 0xcbf29ce484222325U;
    for (const char byte : documentText(document))
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3U;
    return fmt::format("{:016x}", hash);
}

Result<CommandOutput> answer(const Document& document, const SweepRequest& request) {
    const auto question = questionOf(document, request);
    const auto shard = question ? shardOf(request.shard) : question.error();
    if (!shard)
        return shard.error();
    Sweep::Setup setup{withQuestion(document, *question), *question, {}, *shard};
    Value::List fields;
    for (const std::string& text : request.varied) {
        const auto axis = axisOf(setup.document, text, SweepAxis{}.steps);
        if (!axis)
            return axis.error();
        fields.emplace_back(setup.axes.emplace_back(*axis).parameter.text());
    }
    Progress progress;
    const Sweep sweep = Sweep::of(setup, nullptr, progress.job(request.threads));
    if (sweep.fault)
        return *sweep.fault;
    Value::List axes;
    std::size_t count = 1;
    for (const std::vector<double>& axis : sweep.axes) {
        axes.emplace_back(Value::List(axis.begin(), axis.end()));
        count *= axis.size();
    }
    Value::List points;
    for (const SweepPoint& point : sweep.points)
        points.push_back(pointToValue(question->value, point));
    return sweepAnswer(Value::Object{{"measure", questionText(question->value)},
                                     {"fingerprint", fingerprintOf(setup.document)},
                                     {"fields", std::move(fields)},
                                     {"axes", std::move(axes)},
                                     {"count", count},
                                     {"points", std::move(points)}},
                       request.csv);
}

Result<CommandOutput> answer(const MergeRequest& request) {
    std::optional<Value> whole;
    std::map<double, Value> points;
    for (const std::string& file : request.files) {
        auto shard = parseFile(utf8Path(file), parseJson);
        if (shard && shard->find("winners") && !whole)
            return request.csv.empty()
                       ? mergePlaytests(request.files)
                       : Error{.place = "--csv", .cause = "it is for a sweep, and these are of a playtest"};
        if (!shard || !isShard(*shard))
            return shard ? Error{.file = file, .cause = "this is not what sweep --json prints"} : shard.error();
        for (Value& point : *std::ranges::find(*shard->object(), "points", &Value::Member::key)->value.list())
            if (const double index = *point.find("index")->number(); !points.emplace(index, std::move(point)).second)
                return Error{.file = file, .cause = fmt::format("point {} is in an earlier file too", index)};
        std::erase_if(*shard->object(), [](const Value::Member& member) { return member.key == "points"; });
        if (whole.value_or(*shard) != *shard)
            return Error{.file = file, .cause = "it is of another sweep or design than " + request.files.front()};
        whole = *std::move(shard);
    }
    if (const double count = *whole->find("count")->number(); static_cast<double>(points.size()) != count)
        return Error{.cause = fmt::format("these have {} of the sweep's {} points, so a shard is missing",
                                          points.size(), count)};
    Value::List ordered;
    for (auto& [index, point] : points)
        ordered.push_back(std::move(point));
    whole->object()->push_back({"points", std::move(ordered)});
    return sweepAnswer(*std::move(whole), request.csv);
}

Result<CommandOutput> answer(const Document& document, const SolveRequest& request) {
    const auto question = questionOf(document, request);
    if (!question)
        return question.error();
    const Document asked = withQuestion(document, *question);
    const auto stepped = steppedAxisOf(asked, request.varied.front());
    if (!stepped)
        return stepped.error();
    const auto& [axis, step] = *stepped;
    Progress progress;
    const Solution solution = Solution::of({asked, *question, axis, step}, nullptr, progress.job(request.threads));
    if (solution.fault)
        return *solution.fault;
    Value::List ranges;
    for (const auto& [from, to] : solution.spans)
        ranges.emplace_back(Vec2{from, to});
    const std::string field = axis.parameter.text();
    const ParameterInfo info = *ParameterInfo::of(asked, axis.parameter);
    const auto value = solution.passesAt(info.value) ? info.value
                       : solution.suggestions.empty()
                           ? std::nullopt
                           : std::optional{solution.nearestTo(info.value.value_or(0))->point.values.front()};
    return CommandOutput{{{"field", field},
                          {"searched", Vec2{axis.from, axis.to}},
                          {"found", !ranges.empty()},
                          {"ranges", ranges},
                          {"value", value},
                          {"reason", ranges.empty() ? Value{solution.reason} : Value{}},
                          {"tried", solution.tried.size()}},
                         fmt::format("wanted    {}: {}\nsearched  {} from {} to {}\nanswer    {}\n",
                                     questionText(question->value), boundsText(question->value), field, axis.from,
                                     axis.to, solution.text()) +
                             (value ? fmt::format("use       {}\n", info.exactText(*value)) : "")};
}

} // namespace sightline::cli
