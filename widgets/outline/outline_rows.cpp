#include "widgets/outline/outline_rows.h"

#include "core/base/text.h"
#include "core/model/prefabs/copies.h"
#include "core/model/prefabs/placement.h"
#include "core/model/schema/properties.h"
#include "core/model/things/thing_names.h"
#include "widgets/common/text.h"

#include <map>

namespace sightline {

void OutlineRows::addHeading(const QString& title, QAction* add) {
    m_rows.push_back({.kind = OutlineRow::Kind::Heading, .label = title, .action = add});
}

OutlineRow& OutlineRows::addThing(const Path& thing) {
    return m_rows.emplace_back(OutlineRow{.label = qt(labelOf(m_document, thing)), .thing = thing});
}

void OutlineRows::addTable(const QString& title, const Path& table, QAction* add, std::string_view current) {
    addHeading(title, add);
    for (const std::string& name : namesIn(m_document, table))
        addThing(table / name).isCurrent = name == current;
}

void OutlineRows::addByFolder(const Path& table, const std::function<QString(std::size_t)>& folderOf) {
    constexpr std::size_t mostUnfolded = 6;
    const std::vector<std::string> names = namesIn(m_document, table);
    if (names.empty())
        return;
    const QString title = qt(propertyAt(m_document, table)->field->label);
    if (names.size() <= mostUnfolded || folderOf(0).isEmpty())
        return addTable(title, table, nullptr);
    std::map<QString, std::vector<Path>> kinds;
    for (std::size_t index = 0; index < names.size(); ++index)
        kinds[folderOf(index)].push_back(table / names[index]);
    addHeading(title);
    for (const auto& [kind, things] : kinds) {
        // A group of objects may have the name of a kind, and must not open and close with it.
        const QString folder = things.size() > 1 ? qt((table / kind.toStdString()).text()) : QString{};
        if (!folder.isEmpty())
            m_rows.push_back({.kind = OutlineRow::Kind::Folder,
                              .label = kind,
                              .note = QString::number(things.size()),
                              .folder = folder});
        for (const Path& thing : things)
            addThing(thing).folder = folder;
    }
}

void OutlineRows::addCopies(const QString& title, const std::string& scene, const Path& opened) {
    addHeading(title);
    for (const auto& [name, copy] : m_document.scenes.at(scene).copies) {
        const Path thing{"scenes", scene, "copies", name};
        addThing(thing).note = qt(copy.set.empty() ? "" : counted(copy.set.size(), "override"));
        for (const Path& inside : thing == opened ? thingsInCopy(m_document, thing) : std::vector<Path>{}) {
            if (kindOf(inside) != ThingKind::Object)
                continue;
            const SceneObject& object = m_document.scenes.at(scene).objects.at(inside.name());
            m_rows.push_back({.label = qt(inside.name()),
                              .thing = inside,
                              .isHidden = object.hidden,
                              .isLocked = object.locked,
                              .depth = 1});
        }
    }
}

void OutlineRows::addObjects(const QString& title, const std::string& scene) {
    std::map<std::string_view, std::vector<const NamedEntry<SceneObject>*>> groups;
    const Scene& shown = m_document.scenes.at(scene);
    for (const auto& entry : shown.objects)
        if (copyNameIn(shown, entry.name).empty())
            groups[entry.value.group].push_back(&entry);
    const auto addMembers = [&](std::string_view group) {
        for (const QString folder = qt(group); const auto* entry : groups[group])
            m_rows.push_back({.label = qt(entry->name),
                              .thing = {"scenes", scene, "objects", entry->name},
                              .folder = folder,
                              .isHidden = entry->value.hidden,
                              .isLocked = entry->value.locked});
    };
    addHeading(title);
    for (const auto& [group, members] : groups) {
        if (group.empty())
            continue;
        m_rows.push_back({.kind = OutlineRow::Kind::Folder,
                          .label = qt(group),
                          .note = QString::number(members.size()),
                          .folder = qt(group),
                          .isHidden = std::ranges::all_of(members, [](const auto* each) { return each->value.hidden; }),
                          .isLocked = std::ranges::all_of(members, [](const auto* each) { return each->value.locked; }),
                          .isGroup = true});
        addMembers(group);
    }
    addMembers({});
}

} // namespace sightline
