#include "core/analysis/explain/explain_traced.h"

#include "core/base/text.h"
#include "core/io/json.h"
#include "core/trace/event_text.h"

#include <fmt/format.h>

namespace sightline {
namespace {

std::string asItIs(const Value& value) {
    if (value.number())
        return formatNumber(*value.number(), 4);
    if (const auto point = value.point())
        return fmt::format("{}, {}, {}", formatNumber(point->x), formatNumber(point->y), formatNumber(point->z));
    return value.text() ? *value.text() : toJson(value);
}

/// What the design has of that name, for the keys that name things.
Path thingInField(const SceneRun& run, std::string_view key, const Value& value) {
    const std::string name = value.text() ? *value.text() : "";
    if (key == "weapon" && run.document.weapons.find(name))
        return {"weapons", name};
    if (key == "explosive" && run.document.explosives.find(name))
        return {"explosives", name};
    const bool isObject = (key == "target" || key == "hit") && run.scene().objects.find(name);
    return isObject ? run.pathOf("objects", run.recording.idOf(name)) : Path{};
}

void addField(Explanation& why, const SceneRun& run, const std::string& key, const Value& value) {
    constexpr std::size_t fitsBeside = 20;
    constexpr std::size_t longest = 400;
    const std::string text = asItIs(value);
    const Path thing = thingInField(run, key, value);
    if (characterCount(text) <= fitsBeside)
        why.add(key, text, Tone::Plain, thing);
    else
        why.add(key + ": " + asValidText(text.substr(0, longest)) + (text.size() > longest ? "…" : ""), Tone::Plain,
                thing);
}

} // namespace

Explanation explainTraced(const SceneRun& run, const Event& event) {
    constexpr std::size_t mostCauses = 30;
    const Recording& recording = run.recording;
    Explanation why{run.summaryOf(event)};
    for (EventId link = event.cause; link != EventId::None && why.reasons.size() < mostCauses;
         link = recording[link].cause)
        why.reasons.insert(why.reasons.begin(),
                           {run.summaryOf(recording[link]), clockText(recording[link].time), Tone::Dim});
    const auto* damage = event.as<DamageEvent>();
    for (std::size_t index = 0; damage && index < damage->factors.size(); ++index)
        why.add(describe(recording.names(), damage->factors[index]),
                (index == 0 ? "" : "× ") + formatNumber(damage->factors[index].value), Tone::Reduced);
    const auto line = parseJson(recording.lineOf(event));
    if (!line) {
        addField(why, run, "line", recording.lineOf(event));
        return why;
    }
    for (const auto& [key, value] : *line->object())
        if (key != "type" && key != "cause" && key != "id" && !value.isNull() && !(damage && key == "factors"))
            addField(why, run, key, value);
    return why;
}

} // namespace sightline
