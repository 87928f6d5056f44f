#include "widgets/timeline/script_edits.h"

#include "core/edit/scene_edits.h"
#include "core/model/schema/access.h"
#include "core/model/schema/enum_words.h"
#include "widgets/common/text.h"

#include <QMenu>

namespace sightline {
namespace {

std::vector<Verb> verbsFor(const Scene& scene, const Path& owner) {
    using enum Verb;
    if (!isIn(owner, ThingKind::Actor))
        return isIn(owner, ThingKind::Charge) ? std::vector{Detonate}
               : scene.actors.empty()         ? std::vector<Verb>{}
                                              : std::vector{Damage};
    std::vector verbs{Move, Aim, Look, Walk, Sprint, Crouch, Jump, Teleport, Damage, Pickup};
    if (!scene.actors.findOrDefault(owner.name()).weapons.empty())
        verbs.insert(verbs.begin() + 2, {Fire, Sights, Reload, Switch, Drop});
    if (!scene.charges.empty())
        verbs.push_back(Detonate);
    return verbs;
}

} // namespace

Drag<TimePointer> retiming(const Document& document, const Path& thing, double from, const TimePointer& down) {
    return {QObject::tr("Move in time"), [document, thing, offset = from - down.time](const TimePointer& now) {
                const double end = document.scenes.at(thing.key(1)).duration;
                const double time = std::clamp(snapped(now.time + offset, now.step), 0.0, std::max(end, 0.0));
                return *withValue(document, thing / "time", time);
            }};
}

void offerActions(QMenu& menu, EditSink& sink, const Path& owner, double time, const std::function<void(Verb)>& added) {
    for (const Verb verb : verbsFor(sink.document().scenes.findOrDefault(owner.key(1)), owner)) {
        menu.addAction(QObject::tr("Add “%1” at %2 s").arg(qt(wordFor(verb)), numberText(time, 3)), [&sink, owner, time,
                                                                                                     verb, added] {
            const std::string& scene = owner.key(1);
            const bool isOfCharge = isIn(owner, ThingKind::Charge);
            Action action = actionFor(sink.document().scenes.at(scene), verb, isOfCharge ? "" : owner.key(3), time);
            if (isOfCharge)
                action.charge = owner.name();
            auto [document, things] = withActions(sink.document(), scene, {action});
            sink.apply(QObject::tr("Add a script action"), {std::move(document), std::move(things)});
            if (!isOfCharge)
                added(verb);
        });
    }
}

} // namespace sightline
