#include "core/analysis/checks/parameter.h"

#include "core/base/text.h"
#include "core/model/attachments.h"
#include "core/model/places.h"
#include "core/model/resolve.h"
#include "core/model/schema/access.h"
#include "core/model/schema/field_path.h"
#include "core/model/things/references.h"
#include "core/model/things/thing_names.h"
#include "core/model/validate/check_rules.h"

#include <fmt/format.h>

#include <map>
#include <ranges>

namespace sightline {
namespace {

std::string withSymbol(const std::string& number, std::string_view unit) {
    return fmt::format("{}{}{}", number, unit.empty() || unit == "°" ? "" : " ", unit);
}

/// Where the y of each key is in a curve's value. A constant has none.
std::vector<Value*> heightsIn(Value& curve) {
    std::vector<Value*> heights;
    for (Value& key : curve.list() ? std::span{*curve.list()} : std::span<Value>{})
        heights.push_back(&(*key.list())[1]);
    return heights;
}

double highestOf(std::span<Value* const> heights) {
    return *std::ranges::max(heights, {}, [](const Value* height) { return *height->number(); })->number();
}

/// Returns the numbers of a vector or of a curve's keys. A place that is a point becomes a vector.
std::vector<Value*> partsIn(Property& property) {
    if (property.field->refers == Refers::Place && property.value.point())
        property.kind = Kind::Vector;
    if (property.kind != Kind::Vector)
        return property.kind == Kind::Curve ? heightsIn(property.value) : std::vector<Value*>{};
    if (property.value.isNull())
        property.value = Value::List(static_cast<std::size_t>(property.parts), 0);
    std::vector<Value*> parts;
    for (Value& part : *property.value.list())
        parts.push_back(&part);
    return parts;
}

void addParametersIn(const Document& document, const Path& record, std::vector<Parameter>& parameters) {
    for (Property& property : propertiesIn(document, record)) {
        const bool isScenery = property.field->prominence == FieldVisibility::Elsewhere;
        if (isScenery || !property.inactiveBecause.empty() || property.path.name() == "seed")
            continue;
        if (property.kind == Kind::Record || property.kind == Kind::Table) {
            if (!property.value.isNull())
                addParametersIn(document, property.path, parameters);
            continue;
        }
        if (property.kind != Kind::Vector && ParameterInfo::of(document, {property.path}))
            parameters.push_back({property.path});
        const std::size_t count = partsIn(property).size();
        for (std::size_t part = 0; part < count; ++part)
            parameters.push_back({property.path, part});
        for (std::size_t key = 0; key < count && property.kind == Kind::Curve; ++key)
            parameters.push_back({property.path, key, true});
    }
}

/// The things of a scene, and then the top-level ones that it needs.
std::vector<Path> thingsBehind(const Document& document, const Path& scene, std::span<const Path> favoured) {
    constexpr int mostOfEach = 40;
    std::vector<Path> things;
    std::ranges::copy_if(favoured, std::back_inserter(things),
                         [&](const Path& thing) { return thing.startsWith(scene); });
    const auto add = [&](const Path& thing) {
        if (std::ranges::count(things, thing) == 0)
            things.push_back(thing);
    };
    for (const char* table : {"charges", "actors", "weather", "script", "objects"})
        for (const std::vector<Property> all = propertiesIn(document, scene / table);
             const Property& each : all | std::views::take(mostOfEach))
            add(each.path);
    add(scene);
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is walked.
    for (std::size_t next = 0; next < things.size(); ++next)
        if (const Path thing = things[next]; thing != scene)
            forEachSetProperty(document, thing, [&](const Property& property) {
                for (const Reference& reference : referencesOf(document, property))
                    if (reference.target.size() == 2 && !isIn(reference.target, ThingKind::Machine))
                        add(reference.target);
            });
    std::ranges::stable_partition(
        things, [](const Path& thing) { return isIn(thing, ThingKind::Explosive) || isIn(thing, ThingKind::Weapon); });
    return things;
}

/// Returns the objects that stand nearest to a route's straight lines, which are the likeliest to be in its way.
std::vector<std::string> objectsAlong(const Scene& scene, const SceneRoute& route) {
    constexpr int mostObjects = 40;
    std::vector<Ray> lines;
    const std::vector<Value> places = placesOf(route);
    for (std::size_t next = 1; next < places.size(); ++next)
        if (const auto from = pointOfPlace(scene, places[next - 1]), to = pointOfPlace(scene, places[next]); from && to)
            lines.push_back(Ray::between(*from, *to));
    std::multimap<std::pair<bool, double>, std::string> byRank;
    for (const auto& [name, object] : scene.objects) {
        double nearest = infinity;
        for (const Ray& line : lines) {
            const double along = std::clamp(glm::dot(object.position - line.origin, line.direction), 0.0, line.length);
            nearest = std::min(nearest, glm::distance(object.position, line.at(along)));
        }
        byRank.emplace(std::pair{object.locked, nearest}, name);
    }
    const auto names = byRank | std::views::values | std::views::take(mostObjects);
    std::vector<std::string> nearest;
    std::ranges::copy(names, std::back_inserter(nearest));
    return nearest;
}

/// Returns the fields that shape a scene's route. The position of a favoured thing comes first.
std::vector<Parameter> routeParameters(const Document& document, const Check& check, std::span<const Path> favoured) {
    constexpr auto shaping = std::to_array<std::string_view>({"position", "rotation", "size", "radius", "height",
                                                              "door", "from", "to", "time", "speed", "jump_speed",
                                                              "step_height", "max_slope", "max_drop", "gravity"});
    const Path scenePath{"scenes", check.scene};
    const Scene& scene = document.scenes.findOrDefault(check.scene);
    const SceneRoute& route = scene.routes.findOrDefault(check.of);
    std::vector<Path> things;
    const auto add = [&](const Path& thing) {
        if (std::ranges::count(things, thing) == 0 && hasThing(document, thing))
            things.push_back(thing);
    };
    for (const Path& thing : favoured)
        if (thing.startsWith(scenePath) && thing != scenePath)
            add(thing);
    add({"characters", route.character.empty() ? scene.player : route.character});
    for (const std::string& name : check.isOfLevel() ? std::vector<std::string>{} : objectsAlong(scene, route))
        add(scenePath / "objects" / name);
    for (const auto& link : scene.links)
        add(scenePath / "links" / link.name);
    for (const Value& place : placesOf(route))
        if (place.text())
            add(scenePath / tableOfPlace(scene, *place.text()) / *place.text());
    for (const auto& marker : check.isOfLevel() ? scene.markers : Named<Marker>{})
        add(scenePath / "markers" / marker.name);
    add(thingMeasuredBy(check));
    add(scenePath);
    std::vector<Parameter> parameters;
    for (const Path& thing : things)
        addParametersIn(document, thing, parameters);
    std::erase_if(parameters,
                  [&](const Parameter& parameter) { return std::ranges::count(shaping, parameter.field.name()) == 0; });
    if (!parameters.empty() && isIn(parameters.front().field, ThingKind::Character))
        std::ranges::stable_partition(parameters,
                                      [](const Parameter& parameter) { return parameter.field.name() == "speed"; });
    return parameters;
}

} // namespace

Result<Parameter> Parameter::named(const Document& document, std::string_view text) {
    const Result<Path> whole = resolvePath(document, text);
    Parameter parameter{whole ? *whole : Path{}};
    if (!whole) {
        const std::size_t bracket = text.ends_with(']') ? text.rfind('[') : std::string_view::npos;
        if (bracket == std::string_view::npos)
            return whole.error();
        const auto part = parseNumber(text.substr(bracket + 1, text.size() - bracket - 2));
        const Result<Path> holder = resolvePath(document, text.substr(0, bracket));
        if (!holder && (part == 0 || part == 1)) {
            auto key = named(document, text.substr(0, bracket));
            if (!key || key->isDistance || propertyAt(document, key->field)->kind != Kind::Curve)
                return key ? whole.error() : key.error();
            key->isDistance = part == 0;
            return key;
        }
        if (!holder || !part || *part < 0 || *part > 1e6 || *part != std::floor(*part))
            return holder ? whole.error() : holder.error();
        parameter = {*holder, static_cast<std::size_t>(*part)};
    }
    const Result<ParameterInfo> info = ParameterInfo::of(document, parameter);
    return info ? Result<Parameter>{parameter} : info.error();
}

std::string Parameter::text() const {
    return (part ? field / *part : field).text() + (isDistance ? "[0]" : "");
}

std::string Parameter::label(const Document& document) const {
    const auto property = propertyAt(document, field);
    if (!part || !property)
        return placeOf(document, field);
    if (property->kind == Kind::Curve)
        return fmt::format("{}, {}key {}", placeOf(document, field), isDistance ? "distance of " : "", *part + 1);
    constexpr auto angles = std::to_array({"yaw", "pitch", "roll"});
    constexpr auto axes = std::to_array({"x", "y", "z"});
    return fmt::format("{} {}", placeOf(document, field),
                       (property->field->unit == Unit::Degrees ? angles : axes).at(*part));
}

Result<ParameterInfo> ParameterInfo::of(const Document& document, const Parameter& parameter) {
    auto property = propertyAt(document, parameter.field);
    const auto refusal = [&](std::string cause) { return Error{.place = parameter.text(), .cause = std::move(cause)}; };
    if (!property || parameter.field.empty())
        return refusal("there is no such field");
    if (isIn(parameter.field, ThingKind::Check) && parameter.field.name() != "distance" &&
        parameter.field.name() != "at")
        return refusal("of a check, only its distance or its time can be varied");
    const std::vector<Value*> parts = partsIn(*property);
    const Kind kind = property->kind;
    if (parameter.part && *parameter.part >= parts.size())
        return refusal(
            fmt::format("it has {}, counted from 0", counted(parts.size(), kind == Kind::Curve ? "key" : "part")));
    if (kind == Kind::Vector && !parameter.part)
        return refusal(fmt::format("choose one of its numbers, from [0] to [{}]", parts.size() - 1));
    if (kind != Kind::Whole && kind != Kind::Number && parts.empty() && !property->value.number())
        return refusal("only a number, a part of a vector or a curve can be varied");

    ParameterInfo info{.range = property->field->range,
                       .unit = symbolOf(property->field->unit),
                       .isWhole = kind == Kind::Whole || property->whole,
                       .isPlace = kind == Kind::Vector && parameter.field.name() != "size"};
    if (info.isWhole)
        info.range = {std::max(info.range.low, -2e9), std::min(info.range.high, 2e9), info.range.excludesLow};
    if (parameter.isDistance)
        return ParameterInfo{*(*property->value.list())[*parameter.part].list()->front().number(), {.low = 0}, "m"};
    if (!parts.empty())
        info.value = parameter.part ? *parts[*parameter.part]->number() : highestOf(parts);
    else if (property->value.number())
        info.value = *property->value.number();
    return info;
}

Vec2 ParameterInfo::likelySpan() const {
    const double now = value.value_or(0);
    const double reach = isPlace ? (unit == "°" ? 45 : 4) : std::max(std::abs(now) / 2, isWhole ? 2.0 : 0.0);
    Vec2 span = reach > 0 ? Vec2{now - reach, now + reach} : Vec2{0, std::min(range.high, 1.0)};
    if (range.low == 0 && range.high == 1)
        span = {0, 1};
    span = glm::clamp(span, range.low, range.high);
    if (!range.contains(span.x))
        span.x = span.y / 10;
    return isWhole ? glm::round(span) : Vec2{snapped(span.x, 1e-6), snapped(span.y, 1e-6)};
}

double ParameterInfo::likelyStep(double from, double to) const {
    const double span = std::abs(to - from);
    const double step = span > 0 ? std::pow(10, std::floor(std::log10(span / 20) + tolerance)) : 1;
    const bool staysWhole = isWhole || (span >= 5 && !isPlace && value && *value == std::round(*value));
    return staysWhole ? std::max(step, 1.0) : step;
}

double ParameterInfo::marginAt(double number, double step) const {
    return isWhole ? 0 : std::max(step / 2, isPlace ? 0 : std::abs(number) / 100);
}

std::string ParameterInfo::text(double number) const {
    return withSymbol(formatNumber(number, 6), unit);
}

std::string ParameterInfo::exactText(double number) const {
    return withSymbol(fmt::format("{}", number), unit);
}

namespace {

void scaleCurve(Value& curve, double from, double to) {
    for (Value& key : *curve.list())
        for (Value& number : *key.list() | std::views::drop(1)) // Its y and its slopes.
            if (number.number())
                number = *number.number() == from ? to : *number.number() * to / from;
}

} // namespace

Document withParameterAt(const Document& document, const Parameter& parameter, double value) {
    Property property = *propertyAt(document, parameter.field);
    const std::vector<Value*> parts = partsIn(property);
    if (parts.empty()) {
        property.value = value;
    } else if (parameter.isDistance) {
        (*property.value.list())[*parameter.part].list()->front() = value;
    } else if (parameter.part) {
        *parts[*parameter.part] = value;
    } else if (const double highest = highestOf(parts); highest == 0) {
        for (Value* height : parts)
            *height = value;
    } else {
        scaleCurve(property.value, highest, value);
        for (Value* height : parts)
            if (parameter.keyStep > 0 && *height != Value{value} && value != highest)
                *height = snapped(*height->number(), parameter.keyStep);
    }
    return resolved(document, *withValue(document, parameter.field, property.value), CopyEdits::ToOverrides);
}

Check withParameterAt(const Check& check, const Parameter& parameter, double value) {
    return withParameterAt(Document{.checks = {{parameter.field.key(1), check}}}, parameter, value).checks[0].value;
}

std::vector<Parameter> parametersFor(const Document& document, const Check& check, std::span<const Path> favoured) {
    const Check whole = completed(document, check);
    if (whole.isComparing())
        return parametersFor(document, std::array{whole.firstQuestion(), whole.secondQuestion()}, favoured);
    if (whole.isOfSceneRoute() || whole.isOfLevel())
        return routeParameters(document, whole, favoured);
    std::vector<Path> things;
    if (whole.isOfScene()) {
        things = thingsBehind(document, {"scenes", whole.scene}, favoured);
    } else if (whole.isOfWeapon()) {
        for (const std::string& name : fittingNames(document, whole.weapon))
            things.push_back({things.empty() ? "weapons" : "attachments", name});
        things.push_back({"characters", whole.of});
        if (whole.measure == Measure::Duel && whole.target != whole.weapon)
            things.push_back({"weapons", fittingNames(document, whole.target).front()});
    } else {
        things = {{"grids", whole.grid}, {"grids", whole.grid, "legend"}, thingMeasuredBy(whole)};
    }
    std::vector<Parameter> parameters;
    for (const Path& thing : things) {
        if (thing.name() != "legend")
            addParametersIn(document, thing, parameters);
        else
            for (const Property& terrain : propertiesIn(document, thing))
                addParametersIn(document, terrain.path, parameters);
    }
    if (const auto own = std::ranges::find(document.checks, check, &NamedEntry<Check>::value);
        own != document.checks.end())
        addParametersIn(document, {"checks", own->name}, parameters);
    const std::string_view likeliest = whole.isOfRoute() ? "diagonal"
                                       : whole.measure == Measure::Sees || whole.measure == Measure::State
                                           ? "sight_range"
                                           : "damage";
    std::ranges::stable_partition(
        parameters, [&](const Parameter& parameter) { return parameter.field.name() == likeliest && !parameter.part; });
    return parameters;
}

std::vector<Parameter> parametersFor(const Document& document, std::span<const Check> checks,
                                     std::span<const Path> favoured) {
    std::vector<Parameter> all;
    for (const Check& check : checks)
        for (Parameter& parameter : parametersFor(document, check, favoured))
            if (!isIn(parameter.field, ThingKind::Check) && std::ranges::count(all, parameter) == 0)
                all.push_back(std::move(parameter));
    return all;
}

} // namespace sightline
