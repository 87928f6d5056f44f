#pragma once

#include "widgets/common/edit_sink.h"

namespace sightline {

/// Shows a character's hitboxes as the objects of a scene, so that a scene's view and gizmos can edit them.
class HitboxEditSink final : public EditSink {
public:
    /// `owner` must outlive it.
    explicit HitboxEditSink(EditSink& owner) : m_owner(owner) {}

    /// Reads the owner's document and selection again.
    void follow(const std::string& name);
    /// Of the one scene of its document.
    [[nodiscard]] const std::string& sceneName() const { return m_character; }

    [[nodiscard]] const Document& document() const override { return m_document; }
    [[nodiscard]] const Selection& selection() const override { return m_selection; }
    void apply(const QString& label, Edit edit) override { m_owner.apply(label, ownersForm(edit)); }
    void select(Selection selection) override { m_owner.select(ownersForm(selection)); }
    void reveal(const Path& field) override { m_owner.reveal(field.moved(objects(), parts())); }
    void refuse(const QString& reason) override { m_owner.refuse(reason); }
    void beginDrag(const QString& label) override { m_owner.beginDrag(label); }
    void dragTo(Edit edit) override { m_owner.dragTo(ownersForm(edit)); }
    void endDrag() override { m_owner.endDrag(); }
    [[nodiscard]] bool isDragging() const override { return m_owner.isDragging(); }

private:
    [[nodiscard]] Edit ownersForm(const Edit& edit) const;
    [[nodiscard]] Selection ownersForm(Selection selection) const;
    [[nodiscard]] const Character& character() const {
        return m_owner.document().characters.findOrDefault(m_character);
    }
    [[nodiscard]] Path objects() const { return {"scenes", m_character, "objects"}; }
    [[nodiscard]] Path parts() const { return {"characters", m_character, "parts"}; }

    EditSink& m_owner;
    std::string m_character;
    Document m_document;
    Selection m_selection;
};

} // namespace sightline
