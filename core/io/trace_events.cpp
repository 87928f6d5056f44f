#include "core/io/trace_events.h"

#include "core/base/text.h"
#include "core/model/limits.h"
#include "core/trace/event_words.h"

#include <fmt/format.h>

namespace sightline {

using NodeKind = JsonLine::Kind;

std::optional<double> TraceFields::number(std::string_view key) {
    const Node* node = m_object.find(key);
    if (node && node->kind == NodeKind::Number)
        return node->number;
    if (node)
        refuse(key, "a number");
    return std::nullopt;
}

std::optional<Pose> TraceFields::pose(double time) {
    const auto position = point("position");
    const Vec2 look = m_axes.look({number("yaw").value_or(0), number("pitch").value_or(0)});
    // Some engines give a look upward as an angle short of 360.
    return position ? std::optional{Pose{time, *position, {look.x, std::clamp(wrapDegrees(look.y), -90.0, 90.0)}}}
                    : std::nullopt;
}

AnyEvent TraceFields::event(const std::string& type) {
    Detail detail = known(type);
    return detail && m_fault.empty() ? *std::move(detail) : other(type);
}

NameId TraceFields::nameIn(const Node* node) {
    if (node && node->kind == NodeKind::Number)
        return m_names.add(fmt::to_string(node->number));
    return node && node->kind == NodeKind::Text ? m_names.add(node->text) : NameId::None;
}

std::optional<double> TraceFields::length(std::string_view key) {
    const auto theirs = number(key);
    return theirs ? std::optional{std::clamp(*theirs * m_axes.metres, 0.0, 1e9)} : std::nullopt;
}

std::optional<Vec3> TraceFields::pointIn(const Node* node, std::string_view key) {
    const auto theirs = node ? node->vector() : std::nullopt;
    const Vec3 ours = m_axes.point(theirs.value_or(Vec3{0}));
    // A shot at the edge of the largest scene may fly as far again, and more.
    const bool isInReach = glm::all(glm::lessThanEqual(glm::abs(ours), Vec3{4 * limits::coordinate}));
    if (node && (!theirs || !isInReach))
        refuse(key, theirs ? "a point within the limit of 1,000 km" : "three numbers");
    return theirs && isInReach ? std::optional{ours} : std::nullopt;
}

std::optional<Vec3> TraceFields::direction(std::string_view key) {
    const Vec3 unit = unitOr(point(key).value_or(Vec3{0}), Vec3{0});
    return unit == Vec3{0} ? std::nullopt : std::optional{unit};
}

template <class Enum>
std::optional<Enum> TraceFields::choice(std::string_view key, std::optional<Enum> ifMissing) {
    const Node* node = m_object.find(key);
    if (!node)
        return ifMissing;
    const auto* found = std::ranges::find(wordsOf<Enum>, node->kind == NodeKind::Text ? lowered(node->text) : "");
    return found == wordsOf<Enum>.end() ? std::nullopt
                                        : std::optional{static_cast<Enum>(found - wordsOf<Enum>.begin())};
}

void TraceFields::refuse(std::string_view key, std::string_view wanted) {
    if (m_fault.empty())
        m_fault = fmt::format("{} should be {}", quote(key), wanted);
}

TraceFields::Detail TraceFields::known(std::string_view type) {
    using Reader = Detail (TraceFields::*)();
    constexpr auto readers =
        std::to_array<std::pair<std::string_view, Reader>>({{RayEvent::type, &TraceFields::ray},
                                                            {ShotEvent::type, &TraceFields::shot},
                                                            {ImpactEvent::type, &TraceFields::impact},
                                                            {DamageEvent::type, &TraceFields::damage},
                                                            {LookEvent::type, &TraceFields::look},
                                                            {ExplosionEvent::type, &TraceFields::explosion},
                                                            {PlanEvent::type, &TraceFields::plan}});
    for (const auto& [word, reader] : readers)
        if (word == type)
            return (this->*reader)();
    const NameId actor = name("actor");
    const NameId target = name("target");
    if (type == DeathEvent::type && (target != NameId::None || actor != NameId::None))
        return DeathEvent{target == NameId::None ? actor : target,
                          m_object.find("killer") || target == NameId::None ? name("killer") : actor, name("weapon")};
    if (type == StateEvent::type && actor != NameId::None && name("to") != NameId::None)
        return StateEvent{actor, name("from"), name("to"), name("when")};
    if (type == RiseEvent::type && actor != NameId::None)
        return RiseEvent{actor, number("health").value_or(100), m_object.find("spawn") != nullptr, name("spawn")};
    if (const auto posture = type == PostureEvent::type ? choice<Posture>("posture", {}) : std::nullopt)
        return PostureEvent{actor, *posture};
    if (type == BlindedEvent::type && number("duration"))
        return BlindedEvent{target, *number("duration")};
    if (type == NoiseEvent::type && point("position") && length("radius"))
        return NoiseEvent{actor, choice<NoiseEvent::Kind>("kind", {}).value_or(NoiseEvent::Kind::Scripted),
                          *point("position"), *length("radius")};
    if (type == ShrapnelEvent::type && point("position") && direction("direction"))
        return ShrapnelEvent{target, *point("position"), *direction("direction")};
    if (const Node* turn = m_object.find("rotation");
        type == BodyEvent::type && &m_axes == traceAxes.data() && point("position") && turn && turn->vector())
        return BodyEvent{target, *point("position"), *turn->vector()};
    return std::nullopt;
}

TraceFields::Detail TraceFields::shot() {
    const auto from = point("from");
    const auto to = m_object.find("direction") ? std::nullopt : point("to");
    const auto along = from && to && *to != *from ? glm::normalize(*to - *from) : direction("direction");
    return from && along ? Detail{ShotEvent{name("actor"), name("weapon"), *from, *along}} : std::nullopt;
}

TraceFields::Detail TraceFields::ray() {
    const auto from = point("from");
    const auto to = point("to");
    if (!from || !to)
        return std::nullopt;
    RayEvent cast{choice<RayPurpose>("purpose", {}).value_or(RayPurpose::Projectile),
                  name("actor"),
                  name("target"),
                  name("hit"),
                  *from,
                  *to,
                  length("reach").value_or(glm::distance(*from, *to)),
                  number("value").value_or(1)};
    if (const Node* crossed = m_object.find("crossed"))
        crossed->forEach([&](const Node& each) {
            TraceFields crossing{each, m_axes, m_names};
            cast.crossed.push_back({each.kind == NodeKind::Object ? crossing.name("object") : nameIn(&each),
                                    crossing.number("factor").value_or(1), crossing.length("distance").value_or(0)});
        });
    return cast;
}

TraceFields::Detail TraceFields::impact() {
    const auto position = point("position");
    const auto outcome = choice<ImpactOutcome>("outcome", ImpactOutcome::Stop);
    if (!position || !outcome)
        return std::nullopt;
    return ImpactEvent{name("actor"),
                       name("target"),
                       *outcome,
                       *position,
                       direction("normal").value_or(Vec3{0}),
                       point("exit").value_or(*position),
                       length("speed").value_or(infinity),
                       length("distance").value_or(0)};
}

Vec3 TraceFields::rotation() {
    const Node* turn = m_object.find("rotation");
    Vec3 angles = (turn ? turn->vector() : std::nullopt).value_or(Vec3{0});
    if (turn && turn->find("w")) {
        refuse("rotation", "three angles, and not a quaternion");
    } else if (turn && turn->kind == NodeKind::Object && turn->vector()) {
        // These are turns about the axes, and Unreal's Z is up.
        angles = m_axes.name == "unreal" ? Vec3{angles.z, angles.y, angles.x} : Vec3{angles.y, angles.x, angles.z};
    } else if (turn && turn->kind == NodeKind::Object) {
        turn->forEach([&](const Node& angle) {
            constexpr auto keys = std::to_array<std::string_view>({"yaw", "pitch", "roll"});
            if (const auto* key = std::ranges::find(keys, lowered(angle.key)); key != keys.end())
                angles[static_cast<int>(key - keys.begin())] = angle.number;
        });
    }
    return {m_axes.look(angles), angles.z * m_axes.rollSign + 0.0};
}

TraceFields::Detail TraceFields::explosion() {
    const auto position = point("position");
    if (!position)
        return std::nullopt;
    const auto along = direction("direction");
    ExplosionEvent blast{name("explosive"), name("charge"), name("actor"), *position,
                         along ? Vec3{lookAlong(*along), 0} : rotation()};
    if (const Node* candidates = m_object.find("candidates"))
        candidates->forEach([&](const Node& each) { blast.candidates.push_back(nameIn(&each)); });
    return blast;
}

TraceFields::Detail TraceFields::damage() {
    const auto amount = number("amount");
    if (!amount || name("target") == NameId::None)
        return std::nullopt;
    DamageEvent harm{name("target"),
                     name("actor"),
                     name("part"),
                     *amount,
                     0,
                     number("health").value_or(NAN),
                     number("armor").value_or(0)};
    harm.shield = number("shield").value_or(0);
    if (const Node* factors = m_object.find("factors"))
        factors->forEach([&](const Node& each) {
            TraceFields factor{each, m_axes, m_names};
            harm.factors.push_back({Factor::Kind::Flat, factor.name("what"), factor.number("value").value_or(1)});
        });
    return harm;
}

TraceFields::Detail TraceFields::look() {
    const auto outcome = choice<LookOutcome>("outcome", {});
    if (!outcome || name("actor") == NameId::None || name("target") == NameId::None)
        return std::nullopt;
    const double scale = outcome == LookOutcome::Fov ? 1 : m_axes.metres;
    return LookEvent{name("actor"),
                     name("target"),
                     *outcome,
                     name("hit"),
                     number("value").value_or(0) * scale,
                     number("limit").value_or(0) * scale};
}

TraceFields::Detail TraceFields::plan() {
    const Node* points = m_object.find("points");
    PlanEvent way{name("actor")};
    if (points)
        points->forEach([&](const Node& each) { way.points.push_back(pointIn(&each, "points").value_or(Vec3{0})); });
    return points && way.points.size() != 1 ? Detail{way} : std::nullopt;
}

OtherEvent TraceFields::other(const std::string& type) {
    constexpr std::size_t longest = 100;
    const std::string fault = m_fault; // A type of the game's own may mean anything by "position".
    OtherEvent event{type, name("actor") == NameId::None ? name("target") : name("actor"), type, point("position")};
    m_fault = fault;
    std::string_view separator = ": ";
    m_object.forEach([&](const Node& field) {
        const bool isOwn = field.key != "id" && field.key != "time" && field.key != "type" && field.key != "cause";
        if (!isOwn || field.kind == NodeKind::Null || field.kind >= NodeKind::List || event.summary.size() > longest)
            return;
        event.summary.append(std::exchange(separator, ", ")).append(field.key) += ' ';
        if (field.kind == NodeKind::Text)
            event.summary += field.text.size() > longest ? quote(field.text) : field.text;
        else
            event.summary +=
                field.kind == NodeKind::Flag ? fmt::to_string(field.number != 0) : formatNumber(field.number, 3);
    });
    return event;
}

} // namespace sightline
