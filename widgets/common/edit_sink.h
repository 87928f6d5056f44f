#pragma once

#include "core/model/document.h"
#include "core/model/path.h"
#include "core/model/things/thing_kind.h"

#include <QString>

namespace sightline {

using Selection = std::vector<Path>;

/// What one undo step leads to.
struct Edit {
    Document document;
    std::optional<Selection> selection; ///< None keeps the present one.

    Edit(Document edited, std::optional<Selection> selected = {})
        : document(std::move(edited)), selection(std::move(selected)) {}
};

/// Where views send their edits. It owns undo, so that no view has to.
class EditSink {
public:
    virtual ~EditSink() = default;

    [[nodiscard]] virtual const Document& document() const = 0;
    [[nodiscard]] virtual const Selection& selection() const = 0;

    /// One undo step, or none if the document is the same.
    virtual void apply(const QString& label, Edit edit) = 0;
    virtual void select(Selection selection) = 0;
    /// Leads the designer to a field in the inspector.
    virtual void reveal(const Path& field) = 0;
    /// Says why an edit was not made.
    virtual void refuse(const QString& reason) = 0;

    /// All that is shown between beginDrag and endDrag makes one undo step. A drag may be cancelled at any time, and
    /// then dragTo and endDrag do nothing.
    virtual void beginDrag(const QString& label) = 0;
    virtual void dragTo(Edit edit) = 0;
    virtual void endDrag() = 0;
    [[nodiscard]] virtual bool isDragging() const = 0;

    [[nodiscard]] bool isSelected(const Path& thing) const { return std::ranges::count(selection(), thing) > 0; }
    /// Renames a thing with its references, and keeps it selected.
    void rename(const Path& thing, const QString& name);
};

} // namespace sightline
