#include "widgets/inspector/field_writer.h"

#include "core/edit/field_edits.h"
#include "core/model/schema/access.h"
#include "core/model/things/thing_names.h"
#include "widgets/common/text.h"

namespace sightline {

QString FieldWriter::undoLabel() const {
    return QObject::tr("Set %1").arg(m_row.label.toLower());
}

Result<Document> FieldWriter::changed(Document document, const Change& change) const {
    for (const Path& target : m_row.targets()) {
        document = withTerrainListed(std::move(document), thingOwning(target));
        const auto old = valueAt(document, target);
        if (!old)
            continue; // Its thing went while the field was being typed in.
        auto next = withFieldSet(std::move(document), target, change(*old));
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
        m_sink->refuse(QObject::tr("%1: %2").arg(m_row.label, sentenceOf(next.error().cause)));
}

void FieldWriter::set(const Value& value) const {
    change([&](const Value& /*old*/) { return value; });
}

void FieldWriter::reset() const {
    Document document = m_sink->document();
    for (const Path& target : m_row.targets())
        document = withDefault(std::move(document), target);
    m_sink->apply(QObject::tr("Reset %1").arg(m_row.label.toLower()), std::move(document));
}

double stepFor(const Property& property) {
    if (property.kind == Kind::Whole || property.whole)
        return 1;
    const double* number = property.value.number();
    return number ? roundStep(std::max(std::abs(*number), 1.0) / 100) : 0.1;
}

} // namespace sightline
