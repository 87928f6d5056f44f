#include "app/workspaces/weapon/hitbox_edit_sink.h"

#include "widgets/theme/theme.h"
#include "widgets/theme/thing_colors.h"

namespace sightline {

void HitboxEditSink::follow(const std::string& name) {
    m_character = name;
    m_document = {};
    Scene& scene = m_document.scenes.edit(name);
    for (const auto& [partName, part] : character().hitboxes()) {
        m_document.materials.edit(partName).color = blended(partColor(part), theme().wall, 0.35).name().toStdString();
        scene.objects.push_back({partName, {static_cast<const Form&>(part), partName}});
    }
    m_selection.clear();
    for (const Path& thing : m_owner.selection()) {
        // A character with no parts is its own capsule.
        if (thing.startsWith(parts()))
            m_selection.push_back(thing.moved(parts(), objects()));
        else if (thing == parts().parent() && character().parts.empty())
            m_selection.push_back(objects() / scene.objects[0].name);
    }
}

Edit HitboxEditSink::ownersForm(const Edit& edit) const {
    Named<BodyPart> edited = character().hitboxes();
    for (const auto& [name, object] : edit.document.scenes.at(m_character).objects)
        static_cast<Form&>(edited.edit(name)) = static_cast<const Form&>(object);
    Document document = m_owner.document();
    if (edited == character().hitboxes())
        return document;
    document.characters.edit(m_character).parts = std::move(edited);
    Selection selection = edit.selection.value_or(m_selection);
    for (Path& thing : selection)
        thing = thing.moved(objects(), parts());
    return {std::move(document), std::move(selection)};
}

Selection HitboxEditSink::ownersForm(Selection selection) const {
    for (Path& thing : selection)
        thing = character().parts.empty() ? parts().parent() : thing.moved(objects(), parts());
    return selection;
}

} // namespace sightline
