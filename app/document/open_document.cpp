#include "app/document/open_document.h"

#include "core/edit/grid_edits.h"
#include "core/model/resolve.h"
#include "core/model/things/thing_names.h"
#include "widgets/common/controls.h"

namespace sightline {

/// The one undo command. Documents share what they have in common, so keeping two costs about what changed.
class OpenDocument::Step final : public QUndoCommand {
public:
    Step(OpenDocument& owner, const QString& label, State before, State after, bool amends = false)
        : QUndoCommand(label), m_owner(owner), m_before(std::move(before)), m_after(std::move(after)),
          m_amends(amends) {}

    void undo() override { m_owner.show(m_before); }
    void redo() override { m_owner.show(m_after); }

    [[nodiscard]] int id() const override { return 0; }
    bool mergeWith(const QUndoCommand* next) override {
        const auto& step = dynamic_cast<const Step&>(*next);
        if (step.m_amends)
            m_after.document = step.m_after.document;
        return step.m_amends;
    }

private:
    OpenDocument& m_owner;
    State m_before;
    State m_after;
    bool m_amends;
};

void OpenDocument::load(Document document, std::filesystem::path folder, MeshCache meshes) {
    m_drag.reset();
    m_copyEdits = CopyEdits::ToPrefab;
    m_folder = std::move(folder);
    m_meshes = std::move(meshes);
    m_state = {m_meshes.withFilesRead(std::move(document), m_folder), {}};
    m_history.clear();
    markSaved({});
    emit loaded();
    emit changed();
}

void OpenDocument::moveTo(std::filesystem::path folder) {
    m_folder = std::move(folder);
    show(m_state);
}

void OpenDocument::markSaved(std::filesystem::path file) {
    m_file = std::move(file);
    m_saved = document();
    m_history.setClean();
    emit savedChanged();
}

void OpenDocument::replace(const QString& label, Document document) {
    beginDrag(label);
    emit editBegan();
    show({std::move(document), selection()});
    endDrag();
}

void OpenDocument::amend(const QString& label, Document document) {
    m_history.push(new Step{*this, label, m_state, {std::move(document), selection()}, true});
}

void OpenDocument::setCopyEdits(CopyEdits edits) {
    if (std::exchange(m_copyEdits, edits) != edits)
        emit changed();
}

void OpenDocument::undo() {
    if (isDragging()) {
        cancelDrag();
        return;
    }
    emit wentBack();
    m_history.undo();
}

void OpenDocument::redo() {
    cancelDrag();
    emit editBegan();
    m_history.redo();
}

void OpenDocument::cancelDrag() {
    if (auto drag = std::exchange(m_drag, std::nullopt)) {
        emit wentBack();
        show(std::move(drag->start));
    }
}

void OpenDocument::apply(const QString& label, Edit edit) {
    endDrag();
    State after = settled(document(), std::move(edit));
    if (after.document == document())
        return show(std::move(after));
    emit editBegan();
    m_history.push(new Step{*this, label, m_state, std::move(after)});
}

void OpenDocument::select(Selection selection) {
    finishTyping();
    m_state.selection = std::move(selection);
    emit chosen();
    show(m_state);
}

void OpenDocument::reveal(const Path& field) {
    finishTyping();
    Path thing = thingOwning(field);
    if (kindOf(thing) == ThingKind::Part &&
        !hasThing(document(), thing)) // The capsule of a character that has no parts.
        thing = thing.first(2);
    if (!hasThing(document(), thing))
        return;
    show({document(), {thing}});
    emit revealed(field);
}

void OpenDocument::beginDrag(const QString& label) {
    endDrag();
    m_drag = {label, m_state};
}

void OpenDocument::dragTo(Edit edit) {
    if (!m_drag)
        return;
    if (edit.document != document() && !std::exchange(m_drag->hasMoved, true))
        emit editBegan();
    show(settled(m_drag->start.document, std::move(edit)));
}

OpenDocument::State OpenDocument::settled(const Document& before, Edit edit) {
    Document after = withPaintedGridsDetached(before, resolved(before, std::move(edit.document), m_copyEdits));
    return {m_meshes.withFilesRead(std::move(after), m_folder),
            edit.selection ? *std::move(edit.selection) : selection()};
}

void OpenDocument::endDrag() {
    auto drag = std::exchange(m_drag, std::nullopt);
    if (drag && drag->start.document != document())
        m_history.push(new Step{*this, drag->label, std::move(drag->start), m_state});
}

void OpenDocument::show(State state) {
    m_state = {m_meshes.withFilesRead(std::move(state.document), m_folder), std::move(state.selection)};
    std::erase_if(m_state.selection,
                  [this](const Path& thing) { return thing.empty() || !hasThing(document(), thing); });
    emit changed();
}

} // namespace sightline
