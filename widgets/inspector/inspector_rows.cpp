#include "widgets/inspector/inspector_rows.h"

#include "core/model/access.h"
#include "core/model/references.h"
#include "core/model/thing_names.h"
#include "core/model/things.h"
#include "widgets/common/text.h"

#include <QObject>

#include <ranges>

namespace sightline {
namespace {

class RowLister {
public:
    RowLister(const Document& document, Selection things, bool withRare)
        : m_document(document), m_things(std::move(things)), m_withRare(withRare) {}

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
        if (const auto property = propertyAt(m_document, thing)) {
            m_listed.rows.push_back({qt(nounFor(thing)) + ": " + qt(thing.name()), *property, {thing}});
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

    bool isShown(const Property& property) {
        const FieldInfo& field = *property.field;
        const bool hasNoEffect = !property.idleBecause.empty();
        const bool isOneThingsCurve = property.kind == Kind::Curve && m_things.size() > 1; // Keys differ by thing.
        if (field.prominence == Prominence::Elsewhere || (hasNoEffect && property.isDefault) || isOneThingsCurve)
            return false;
        if (field.syntax == Syntax::Prose && property.isDefault && property.path.parent() != m_things.front())
            return false; // One empty box of notes for each thing is enough.
        if (field.prominence != Prominence::Rare ||
            (field.syntax == Syntax::Prose && (!property.isDefault || property.path.size() == 1)))
            return true;
        m_listed.hasRare = true;
        return m_withRare;
    }

    void addRow(const Property& property, const QString& label, bool isEntry) {
        InspectorRow row{label, property, {property.path}, false, isEntry};
        for (const Path& other : m_things | std::views::drop(1)) {
            const auto theirs = propertyAt(m_document, property.path.moved(m_things.front(), other));
            if (theirs && theirs->path != property.path) {
                row.targets.push_back(theirs->path);
                row.isMixed = row.isMixed || theirs->value != property.value;
                row.property.isDefault = row.property.isDefault && theirs->isDefault;
            }
        }
        m_listed.rows.push_back(std::move(row));
    }

    const Document& m_document;
    Selection m_things;
    bool m_withRare;
    InspectorRows m_listed;
};

/// The names that an entry or a field could take, best first.
std::vector<std::string> namesOnOffer(const Document& document, const Property& property) {
    if (const auto table = tableReferredTo(document, property))
        return namesIn(document, *table);
    std::vector<std::string> names;
    if (property.field->refers == Refers::Part)
        for (const auto& character : document.characters)
            std::ranges::move(character.value.hitboxes().names(), std::back_inserter(names));
    if (property.path.key(0) == "attachments")
        names = {"rpm", "magazine", "reload_time"};
    return names;
}

/// Points a reference that must name something at the first thing that it could.
Document withReferenceFilled(Document document, const Property& property) {
    const std::vector<std::string> names = namesOnOffer(document, property);
    return property.kind == Kind::Text && !names.empty() ? *withValue(std::move(document), property.path, names.front())
                                                         : std::move(document);
}

} // namespace

InspectorRows inspectorRows(const Document& document, const Selection& things, bool withRare) {
    return RowLister{document, things, withRare}.list();
}

Document withNewEntry(Document document, const Property& container) {
    Path entry = container.path / propertiesIn(document, container.path).size();
    if (container.kind == Kind::Table) {
        std::vector<std::string> names = namesOnOffer(document, container);
        std::erase_if(names, [&](const std::string& name) { return hasThing(document, container.path / name); });
        entry = container.path / freeName(document, container.path, names.empty() ? nounFor(entry) : names.front());
    }
    document = withEntry(std::move(document), entry);
    const Property added = propertyAt(document, entry).value_or(container);
    if (added.kind == Kind::Number && added.field->unit == Unit::Times)
        return *withValue(std::move(document), entry, 1);
    for (const Property& field : propertiesIn(document, entry))
        if (field.field->needed)
            document = withReferenceFilled(std::move(document), field);
    return withReferenceFilled(std::move(document), added);
}

} // namespace sightline
