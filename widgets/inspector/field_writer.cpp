#include "widgets/inspector/field_writer.h"

#include "core/edit/field_edits.h"
#include "core/model/schema/access.h"
#include "core/model/things/thing_names.h"
#include "core/world/solid.h"
#include "widgets/common/text.h"

namespace sightline {
namespace {

/// An object that is about to become a hull starts as the box around what it was.
void giveCorners(SceneObject& object) {
    if (object.points.empty())
        std::ranges::copy(Bounds::around(Vec3{0}, Solid::from(object).value_or(Solid{}).box().half).corners(),
                          std::back_inserter(object.points));
    object.size = Form{}.size;
    object.radius = Form{}.radius;
    object.height = Form{}.height;
}

} // namespace

QString FieldWriter::undoLabel() const {
    return QObject::tr("Set %1").arg(m_label.toLower());
}

Result<Document> FieldWriter::changed(Document document, const Change& change) const {
    for (const Path& target : m_targets) {
        document = withTerrainListed(std::move(document), thingOwning(target));
        const auto old = valueAt(document, target);
        if (!old)
            continue; // Its thing went while the field was being typed in.
        const Value value = change(*old);
        if (kindOf(target.parent()) == ThingKind::Object && target.name() == "shape" && value == Value{"hull"})
            giveCorners(document.scenes.edit(target.key(1)).objects.edit(target.key(3)));
        auto next = withFieldSet(std::move(document), target, value);
        if (!next)
            return next.error();
        document = *std::move(next);
    }
    return document;
}

void FieldWriter::change(const Change& change) const {
    if (auto next = changed(m_sink->document(), change))
        m_sink->apply(undoLabel(), *std::move(next));
    else
        m_sink->refuse(QObject::tr("%1: %2.").arg(m_label, qt(next.error().cause)));
}

void FieldWriter::set(const Value& value) const {
    change([&](const Value& /*old*/) { return value; });
}

void FieldWriter::reset() const {
    Document document = m_sink->document();
    for (const Path& target : m_targets)
        document = withDefault(std::move(document), target);
    m_sink->apply(QObject::tr("Reset %1").arg(m_label.toLower()), std::move(document));
}

double stepFor(const Property& property) {
    if (property.kind == Kind::Whole || property.whole)
        return 1;
    const double* number = property.value.number();
    return number ? roundStep(std::max(std::abs(*number), 1.0) / 100) : 0.1;
}

} // namespace sightline
