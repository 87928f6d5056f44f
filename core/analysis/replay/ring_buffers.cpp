#include "core/analysis/replay/ring_buffers.h"

#include "core/analysis/replay/event_times.h"
#include "core/base/text.h"
#include "core/combat/netcode.h"
#include "core/model/attachments.h"

#include <fmt/format.h>

#include <map>

namespace sightline {
namespace {

Vec3 inHundredths(Vec3 vector) {
    return snapped(vector, 0.01);
}

std::string tripleText(Vec3 vector) {
    return fmt::format("({}, {}, {})", formatNumber(vector.x), formatNumber(vector.y), formatNumber(vector.z));
}

/// Those of the last hitscan weapon that it fired.
std::vector<EventId> hitscansOf(const SceneRun& run, NameId actor, double time) {
    std::map<NameId, std::vector<EventId>> byWeapon;
    for (const EventId id : run.recording.history<ShotEvent>(actor, time))
        byWeapon[run.recording[id].as<ShotEvent>()->weapon].push_back(id);
    std::vector<EventId> latest;
    for (auto& [weapon, shots] : byWeapon)
        if (!fittedWeapon(run.document, run.nameOf(weapon))->projectile.speed &&
            (latest.empty() || shots.back() > latest.back()))
            latest = std::move(shots);
    return latest;
}

std::string shotText(const SceneRun& run, const Event& shot) {
    const Recording& recording = run.recording;
    const double arrival = shot.time + shot.as<ShotEvent>()->delay;
    std::string text;
    for (const Event& event : eventsAt(recording, arrival)) {
        const auto* ray = event.as<RayEvent>();
        const auto* impact = event.as<ImpactEvent>();
        if ((!ray && !impact) || recording.origin<ShotEvent>(event) != &shot)
            continue;
        if (ray && ray->purpose == RayPurpose::Projectile && ray->hit == NameId::None)
            text = fmt::format("to {}, in the air", tripleText(ray->to));
        if (impact) {
            const std::string& material = run.scene().objects.findOrDefault(recording.name(impact->target)).material;
            text = fmt::format("to {}, normal {}, {}", tripleText(impact->position),
                               tripleText(inHundredths(impact->normal)),
                               material.empty() ? recording.name(impact->target) : material);
        }
    }
    return text;
}

} // namespace

HitBufferEntry HitBufferEntry::of(const SceneRun& run, const Event& damage) {
    const Recording& recording = run.recording;
    const DamageEvent& detail = *damage.as<DamageEvent>();
    const Pose pose = recording.poseAt(detail.target, damage.time);
    Vec3 feet = pose.position;
    Vec3 point = feet + worldUp * (run.character(detail.target).height / 2);
    Vec3 source = point;
    if (const Event* explosion = recording.origin<ExplosionEvent>(damage)) {
        source = explosion->as<ExplosionEvent>()->position;
    } else if (const Event* impact = recording.origin<ImpactEvent>(damage)) {
        const Event* earlier = recording.origin<ImpactEvent>(recording[impact->cause]);
        point = impact->as<ImpactEvent>()->position;
        source = earlier ? earlier->as<ImpactEvent>()->position
                         : recording.origin<ShotEvent>(*impact)->as<ShotEvent>()->from;
        // The server tested it where it had stood.
        if (const auto& network = run.scene().network)
            feet = recording.poseAt(detail.target, damage.time - network->rewindFor(run.actor(detail.actor).latency))
                       .position;
    } else if (detail.actor != NameId::None) {
        source += recording.poseAt(detail.actor, damage.time).position - feet;
    }
    const Mat3 frame = rotationMatrix({pose.look.x, 0, 0});
    return {inHundredths(unitOr(point - source, Vec3{0}) * frame), inHundredths((point - feet) * frame)};
}

RingBufferState RingBufferState::of(const SceneRun& run, NameId actor, RingBuffer buffer, double time) {
    const Recording& recording = run.recording;
    const Network& network = *run.scene().network;
    const bool isHit = buffer == RingBuffer::Hit;
    const double delay = isHit ? 0 : run.actor(actor).latency; // A shot is written when the server has it.
    const std::vector<EventId> shots = isHit ? std::vector<EventId>{} : hitscansOf(run, actor, time - delay);
    const std::span<const EventId> ids = isHit ? recording.history<DamageEvent>(actor, time) : shots;
    const auto snapshotOf = [&](std::size_t index) {
        return network.nextSnapshot(recording[ids[index]].time + delay, run.scene().tickRate);
    };

    RingBufferState ring{shots.empty() ? NameId::None : recording[shots.back()].as<ShotEvent>()->weapon,
                         static_cast<std::size_t>(roomIn(network, buffer))};
    const std::size_t overwritten = ids.size() - std::min(ids.size(), ring.room);
    std::size_t first = overwritten;
    while (first > 0 && snapshotOf(first - 1) == snapshotOf(ids.size() - 1))
        --first;
    for (std::size_t index = first; index < ids.size(); ++index) {
        const Fate kept = snapshotOf(index) <= time + tolerance ? Fate::Sent : Fate::Waiting;
        ring.writes.push_back({ids[index], index % ring.room, index < overwritten ? Fate::Lost : kept});
    }
    return ring;
}

std::string writeText(const SceneRun& run, const Event& event) {
    const auto* damage = event.as<DamageEvent>();
    if (!damage)
        return shotText(run, event);
    const auto [direction, position] = HitBufferEntry::of(run, event);
    return fmt::format("{}, {}{}, direction {}, position {}", run.nameOf(damage->factors.front().subject),
                       formatNumber(damage->amount, 1),
                       damage->actor == NameId::None ? "" : " by " + run.nameOf(damage->actor), tripleText(direction),
                       tripleText(position));
}

} // namespace sightline
