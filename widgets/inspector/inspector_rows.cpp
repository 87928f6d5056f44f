#include "widgets/inspector/inspector_rows.h"

#include "core/model/behavior_info.h"
#include "core/model/schema/node.h"
#include "core/model/state_chart.h"
#include "core/model/things/references.h"
#include "core/model/things/thing_names.h"
#include "widgets/common/text.h"

#include <ranges>

namespace sightline {
namespace {

class RowLister {
public:
    RowLister(const Document& document, const Selection& things, bool withRare)
        : m_document(document), m_shared(std::make_shared<Selection>(things)), m_things(*m_shared),
          m_withRare(withRare) {
        for (const Path& other : things | std::views::drop(1))
            if (auto node = schema::locate(document, other))
                m_others.push_back(*std::move(node));
    }

    InspectorRows list() && {
        const Path& thing = m_things.front();
        addFields(thing);
        // What a thing cannot do without, as a charge its explosive, is edited in the same place.
        for (const Property& field : propertiesIn(m_document, thing))
            if (field.field->needed && m_things.size() == 1)
                for (const Reference& reference : referencesOf(m_document, field))
                    if (reference.target.size() == 2)
                        addRelated(reference.target);
        return std::move(m_listed);
    }

private:
    void addRelated(const Path& thing) {
        // A prefab has no fields to show here, since its things are edited in its copies.
        if (const auto property = propertyAt(m_document, thing); property && kindOf(thing) != ThingKind::Prefab) {
            m_listed.rows.push_back({qt(nounFor(thing)) + ": " + qt(thing.name()), *property, m_shared});
            addFields(thing);
        }
    }

    void addFields(const Path& record) {
        std::vector<Property> fields = propertiesIn(m_document, record);
        std::ranges::stable_partition(
            fields, [](const Property& field) { return !field.isContainer() && field.kind != Kind::Curve; });
        for (const Property& field : fields)
            if (isShown(field))
                addWithChildren(field, qt(field.field->label), false);
    }

    void addWithChildren(const Property& property, const QString& label, bool isEntry) {
        addRow(property, label, isEntry);
        if (property.kind == Kind::Record) {
            addFields(property.path);
        } else if (property.isContainer()) {
            constexpr int mostEntries = 100;
            for (const Property& entry : propertiesIn(m_document, property.path) | std::views::take(mostEntries))
                addWithChildren(entry, entryLabel(entry), true);
        }
    }

    [[nodiscard]] QString entryLabel(const Property& entry) const {
        const std::size_t* position = entry.path.position();
        return position && !entry.isContainer() ? QString::number(*position + 1)
                                                : qt(position ? labelOf(m_document, entry.path) : entry.path.name());
    }

    [[nodiscard]] bool isUnusedSetting(const Path& field) const {
        const Path state = field.first(field.size() < 2 ? 0 : field.size() - 2);
        return kindOf(state) == ThingKind::State && field.parent().name() == "with" &&
               !usesSetting(stateNamed(m_document.machines.at(field.key(1)), state.name()).behavior, field.name());
    }

    bool isShown(const Property& property) {
        const FieldInfo& field = *property.field;
        const bool hasNoEffect = !property.inactiveBecause.empty() || isUnusedSetting(property.path);
        const bool isOneThingsCurve = property.kind == Kind::Curve && m_things.size() > 1; // Keys differ by thing.
        if (field.prominence == FieldVisibility::Elsewhere || (hasNoEffect && property.isDefault) || isOneThingsCurve)
            return false;
        if (field.syntax == Syntax::Prose && property.isDefault && property.path.parent() != m_things.front())
            return false; // One empty box of notes for each thing is enough.
        const bool isInUse =
            !property.isDefault && (field.syntax == Syntax::Prose || field.prominence == FieldVisibility::OnceUsed);
        if (field.prominence == FieldVisibility::Common || isInUse ||
            (field.syntax == Syntax::Prose && property.path.size() == 1))
            return true;
        m_listed.hasRare = true;
        return m_withRare;
    }

    void addRow(const Property& property, const QString& label, bool isEntry) {
        InspectorRow row{label, property, m_shared, false, isEntry};
        const auto ours = m_others.empty() ? std::nullopt : schema::locate(m_document, property.path);
        for (const schema::Node& other : m_others) {
            if (const auto theirs =
                    schema::locateBelow(other, property.path.steps().subspan(m_things.front().size()))) {
                row.isMixed = row.isMixed || (property.isContainer() ? theirs->isUnset() != ours->isUnset()
                                                                     : !ours->type->equal(ours->data, theirs->data));
                row.property.isDefault = row.property.isDefault && theirs->isDefault();
            }
        }
        m_listed.rows.push_back(std::move(row));
    }

    const Document& m_document;
    std::shared_ptr<const Selection> m_shared;
    const Selection& m_things;
    std::vector<schema::Node> m_others; ///< All but the first.
    bool m_withRare;
    InspectorRows m_listed;
};

} // namespace

std::vector<Path> InspectorRow::targets() const {
    std::vector<Path> fields;
    fields.reserve(things->size());
    for (const Path& thing : *things)
        fields.push_back(property.path.moved(things->front(), thing));
    return fields;
}

InspectorRows inspectorRows(const Document& document, const Selection& things, bool withRare) {
    return RowLister{document, things, withRare}.list();
}

} // namespace sightline
