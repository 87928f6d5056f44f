#pragma once

#include "app/run/worker.h"
#include "core/formats/levels/mesh_cache.h"
#include "core/model/prefabs/copies.h"
#include "widgets/common/edit_sink.h"

#include <QUndoStack>

namespace sightline {

/// The document being edited, with the one selection and the one undo stack.
class OpenDocument final : public QObject, public EditSink {
    Q_OBJECT
public:
    /// Starts afresh, with no history. The document's mesh files are named from `folder`, and `meshes` has read them.
    void load(Document document, std::filesystem::path folder = std::filesystem::current_path(), MeshCache meshes = {});
    /// Names the same mesh files from another folder, as when the document is saved there.
    void moveTo(std::filesystem::path folder);
    /// Takes the document as it is now for the one in `file`, which is empty if there is no such file.
    void markSaved(std::filesystem::path file);
    /// As it was opened, or last saved.
    [[nodiscard]] const Document& saved() const { return m_saved; }
    [[nodiscard]] const std::filesystem::path& file() const { return m_file; }
    [[nodiscard]] const std::filesystem::path& folder() const { return m_folder; }

    /// One undo step, to a document that is taken just as it is: its variants do not follow their parents.
    void replace(const QString& label, Document document);
    /// Makes a change that follows from the last step part of that step. It is one of its own if that has been saved.
    void amend(const QString& label, Document document);
    /// Says where edits to the things inside copies go from now on.
    void setCopyEdits(CopyEdits edits);
    [[nodiscard]] CopyEdits copyEdits() const { return m_copyEdits; }
    void undo();
    void redo();
    /// Puts back what was there before the drag.
    void cancelDrag();

    [[nodiscard]] QUndoStack& history() { return m_history; }
    [[nodiscard]] MeshCache& meshes() { return m_meshes; }
    [[nodiscard]] Workload& workload() { return m_workload; }

    [[nodiscard]] const Document& document() const override { return m_state.document; }
    [[nodiscard]] const Selection& selection() const override { return m_state.selection; }
    void apply(const QString& label, Edit edit) override;
    void select(Selection selection) override;
    void reveal(const Path& field) override;
    void refuse(const QString& reason) override { emit refused(reason); }
    void beginDrag(const QString& label) override;
    void dragTo(Edit edit) override;
    void endDrag() override;
    [[nodiscard]] bool isDragging() const override { return m_drag.has_value(); }

signals:
    /// Each of these four comes just before `changed`, and says what kind of change it is.
    void editBegan();
    void wentBack();
    void loaded();
    void chosen();
    /// The document or the selection.
    void changed();
    void revealed(const sightline::Path& field);
    void refused(const QString& reason);
    /// Emit it to say what has been done, where that shows nowhere else.
    void informed(const QString& news);
    /// Emit it once what was last refused or said no longer holds.
    void messageOutdated();
    void savedChanged();

private:
    class Step;

    struct State {
        Document document;
        Selection selection;
    };

    struct DragInProgress {
        QString label;
        State start;
        bool hasMoved = false;
    };

    /// Returns an edit with all that follows from it.
    State settled(const Document& before, Edit edit);
    void show(State state);

    std::filesystem::path m_folder;
    std::filesystem::path m_file;
    Document m_saved;
    MeshCache m_meshes;
    State m_state;
    std::optional<DragInProgress> m_drag;
    CopyEdits m_copyEdits = CopyEdits::ToPrefab;
    QUndoStack m_history;
    Workload m_workload;
};

} // namespace sightline
